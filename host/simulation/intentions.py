"""What synthetic players mean to do, and how a game differs from that."""

import random
from collections.abc import Iterator

from host.dialogue.expectation import Ask, Expectation
from host.dialogue.material import Table
from host.dialogue.meanings import (
    AddPlayers,
    Command,
    Dictate,
    Meaning,
    PlayCard,
    RankClaim,
    SayRanks,
)
from host.dialogue.state import ref
from host.errors import BadInputError
from host.rules.cards import HAND_SIZE, RANKS, ROUNDS
from host.rules.view import CardView, HandView, Phase, TrickView, View
from host.session.watcher import Scene

BEGINNERS = Table(("Hannah", "Robert", "Maya", "Peter"))

_A_BREATH = 3  # cards
_WAYS_ON = {
    Ask.NEXT: Command.NEXT,
    Ask.PAUSED: Command.RESUME,
    Ask.THEME: Command.YES,
    Ask.WRITING: Command.DONE,
    Ask.CHECK_HAND: Command.YES,
    Ask.CHECK_NAMES: Command.YES,
}


class Intentions:
    """The seed decides the order that each hand is played in, and the ranks that are on paper.

    A table with no answers starts from hello, and dictates. One player asks for stand-ins, and
    several are beginners, who take the lesson and the practice trick.
    """

    def __init__(self, table: Table, seed: int) -> None:
        self.alone = len(table.players) == 1
        self.from_hello = self.alone or table == BEGINNERS
        self._players, self._dice = table.players, random.Random(seed)
        self._cards: dict[tuple[int, str], list[tuple[str, int]]] = {}
        for answers in table.answers:
            self._decide(answers.round, answers.writer, answers.items, answers.ranks)
        for round_, writer in ((r, player) for r in ROUNDS for player in table.players):
            if (round_, writer) not in self._cards and not self.from_hello:
                raise BadInputError(
                    f"Synthetic players need every answer written down, "
                    f"and the table has none from {writer} in round {round_}."
                )

    def next_move(self, scene: Scene) -> Meaning:
        """Putting a mistake right comes before playing on."""
        view, expectation = scene.view, scene.expectation
        for trick, card, item, rank in self._mistakes(view):
            if card.item == item and rank is not None:
                return SayRanks((RankClaim(rank, ref(card)),))
            if not view.held_by(card.holder, card.round).host_knows_ranks or not trick.winner:
                return Command.UNDO
        if expectation.ask is Ask.CARD and scene.practising:
            return PlayCard(expectation.cards[1])
        if expectation.ask is Ask.CARD and view.turn:
            hand = view.held_by(view.turn)
            item, _ = self._meant(hand)[view.tricks[-1].number - 1]
            return PlayCard(
                ref(next((c for c in hand.unplayed if c.item == item), hand.unplayed[0]))
            )
        if expectation.ask is Ask.RANK:
            asked = expectation.cards[0]
            return SayRanks((RankClaim(dict(self._meant(view.held_by(asked.holder)))[asked.item]),))
        return self._setting_up(view, expectation)

    def _setting_up(self, view: View, expectation: Expectation) -> Meaning:
        unseated = self._players[len(view.players) :]
        if expectation.ask in (Ask.NAMES, Ask.CHECK_NAMES) and unseated:
            return AddPlayers(unseated[:1])
        if expectation.ask is Ask.NAMES:
            return Command.ADD_STAND_IN
        if expectation.ask is Ask.ITEMS:
            taken, examples = {card.item for card in expectation.cards}, expectation.examples
            unread = [e for e in (*examples[len(taken) :], *examples) if e not in taken]
            return Dictate(
                tuple(unread[: 1 if self.alone else min(_A_BREATH, HAND_SIZE - len(taken))])
            )
        if expectation.ask is Ask.YES_OR_NO and not self.alone:
            return Command.YES
        return _WAYS_ON.get(expectation.ask, Command.NO)

    def differences(self, view: View) -> list[str]:
        """Nothing, if the game is finished and every card and rank is as it was meant."""
        found = [
            f"Round {trick.round}, trick {trick.number}: {card.holder} meant {item} ({rank}), "
            f"and the host has {card.item} ({card.rank})."
            for trick, card, item, rank in self._mistakes(view)
        ]
        if view.phase is not Phase.FINISHED or view.tricks_per_round * 2 > len(view.decided):
            found.append(f"The game stopped after {len(view.decided)} tricks.")
        return found

    def _decide(
        self, round_: int, writer: str, items: tuple[str, ...], ranks: tuple[int, ...] | None
    ) -> None:
        cards = list(zip(items, ranks or self._dice.sample(list(RANKS), HAND_SIZE), strict=True))
        self._cards[round_, writer] = self._dice.sample(cards, len(cards))

    def _meant(self, hand: HandView) -> list[tuple[str, int]]:
        if (hand.round, hand.writer) not in self._cards:
            self._decide(hand.round, hand.writer, tuple(card.item for card in hand.cards), None)
        return self._cards[hand.round, hand.writer]

    def _mistakes(self, view: View) -> Iterator[tuple[TrickView, CardView, str, int | None]]:
        """A stand-in plays what it likes, and ranks its own answers, as a lone player does."""
        for trick, card in ((t, c) for t in view.tricks for c in t.plays):
            hand = view.held_by(card.holder, card.round)
            meant, is_ranked = (
                self._meant(hand),
                hand.invented or (self.alone and hand.host_knows_ranks),
            )
            item = card.item if card.holder in view.stand_ins else meant[trick.number - 1][0]
            rank = card.rank if is_ranked else dict(meant).get(item)
            if card.item != item or card.rank not in (None, rank):
                yield trick, card, item, rank
