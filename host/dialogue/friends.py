"""What the host remembers of people from other games. They are known by name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from host.dialogue import findings
from host.dialogue.findings import Read
from host.dialogue.lines import NOTHING, Line, line
from host.dialogue.lore import Opinion
from host.rules.cards import JOKER
from host.rules.teams import members
from host.rules.view import Phase, View
from host.text import identity


@dataclass(frozen=True)
class Answered:
    writer: str
    theme: str
    ranks: dict[str, int]  # by item, as far as revealed; none of a stand-in's


@dataclass(frozen=True)
class Memory:
    """One game."""

    people: tuple[str, ...]
    finished: bool
    winners: tuple[str, ...]
    reads: tuple[Read, ...]
    answered: tuple[Answered, ...]

    @classmethod
    def of(cls, view: View) -> "Memory":
        people, answered = view.people, []
        for hand in view.all_hands:
            cards = () if hand.invented else findings.best_first(hand)
            if hand.theme and hand.cards:
                ranks = {card.item: card.rank or JOKER for card in cards}
                answered.append(Answered(hand.author, hand.theme, ranks))
        winners = tuple(winner for winner in findings.champions(view) if winner in people)
        finished = view.phase is Phase.FINISHED
        return cls(people, finished, winners, findings.reads(view), tuple(answered))

    @property
    def names(self) -> set[str]:
        return {*self.people, *(a.writer for a in self.answered), *(r.writer for r in self.reads)}

    def without(self, name: str) -> "Memory":
        return replace(
            self,
            people=tuple(p for p in self.people if not _among(name, p)),
            winners=tuple(p for p in self.winners if not _among(name, p)),
            reads=tuple(r for r in self.reads if not _among(name, r.reader, r.writer)),
            answered=tuple(a for a in self.answered if not _among(name, a.writer)),
        )


@dataclass(frozen=True)
class Friends:
    games: tuple[Memory, ...] = ()  # the latest last
    forgotten: tuple[str, ...] = ()  # this evening, so its games leave them out too

    def after(self, view: View) -> "Friends":
        """With a game that the table is leaving for another."""
        if not view.decided:
            return self
        memory = Memory.of(view)
        for name in self.forgotten:
            memory = memory.without(name)
        return replace(self, games=(*self.games, memory))

    def without(self, name: str) -> "Friends":
        return Friends(tuple(g.without(name) for g in self.games), (*self.forgotten, name))

    @property
    def names(self) -> tuple[str, ...]:
        """As last spelt."""
        people = (p for game in self.games for player in game.people for p in members(player))
        return tuple({identity(person): person for person in people}.values())

    def knows(self, name: str) -> bool:
        return _among(name, *self.names)

    def played(self, name: str) -> int:
        """To the end."""
        return sum(game.finished and _among(name, *game.people) for game in self.games)

    def won(self, name: str) -> int:
        return sum(_among(name, *game.winners) for game in self.games)

    def answered_by(self, writer: str) -> list[Answered]:
        return [a for game in self.games for a in game.answered if _among(writer, a.writer)]

    def themes_of(self, writer: str) -> tuple[str, ...]:
        return tuple({identity(a.theme): a.theme for a in self.answered_by(writer)}.values())

    def reads_by(self, reader: str) -> list[Read]:
        """Over all games, the best first."""
        reads = (read for game in self.games for read in game.reads)
        theirs = (replace(read, reader=reader) for read in reads if _among(reader, read.reader))
        return sorted(findings.summed(theirs), key=lambda r: (r.is_telling, r.share), reverse=True)

    @property
    def opinions(self) -> Iterator[Opinion]:
        for answered in (answered for game in self.games for answered in game.answered):
            for item, rank in answered.ranks.items():
                yield Opinion(item, rank, person=answered.writer)

    def reminder(self, view: View) -> Line | None:
        """One thing about the last game of these people's, for when they have sat down."""
        here = view.present
        shared = (g for g in reversed(self.games) if any(_among(p, *g.people) for p in here))
        if not (last := next(shared, None)):
            return None
        return next((replace(said, otherwise=NOTHING) for said in _news(last, view)), None)


def _news(last: Memory, view: View) -> Iterable[Line]:
    def is_here(*names: str) -> bool:
        return all(_among(name, *view.players) for name in names)

    for read in last.reads:
        if read.is_perfect and is_here(read.reader, read.writer):
            yield line("friends.perfect_read", reader=read.reader, writer=read.writer)
    if last.winners and is_here(*last.winners):
        yield line("friends.champion", winners=last.winners)


def _among(name: str, *names: str) -> bool:
    """By that very name, or in a team."""
    return any(identity(name) in map(identity, (other, *members(other))) for other in names)
