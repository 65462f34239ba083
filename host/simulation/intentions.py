"""What a table of synthetic players means to do, and how a game differs from that."""

import random
from collections.abc import Iterator

from host.dialogue.expectation import Ask
from host.dialogue.material import Table
from host.dialogue.meanings import CardRef, Command, Meaning, PlayCard, RankClaim, SayRanks
from host.errors import BadInputError
from host.rules.cards import RANKS
from host.rules.view import CardView, Phase, TrickView, View
from host.session.watcher import Scene

_WAYS_ON = {Ask.NEXT: Command.NEXT, Ask.PAUSED: Command.RESUME, Ask.REMATCH: Command.NO}


class Intentions:
    """The seed decides the order that each hand is played in, and the ranks that are on paper."""

    def __init__(self, table: Table, seed: int) -> None:
        dice = random.Random(seed)
        self._cards: dict[tuple[int, str], list[tuple[str, int]]] = {}
        for answers in table.answers:
            ranks = answers.ranks or dice.sample(list(RANKS), len(RANKS))
            cards = list(zip(answers.items, ranks, strict=True))
            self._cards[answers.round, answers.writer] = dice.sample(cards, len(cards))
        for round_, writer in ((r, player) for r in (1, 2) for player in table.players):
            if (round_, writer) not in self._cards:
                raise BadInputError(
                    f"Synthetic players need every answer written down, "
                    f"and the table has none from {writer} in round {round_}."
                )

    def next_move(self, scene: Scene) -> Meaning:
        """Putting a mistake right comes before playing on."""
        view, ask = scene.view, scene.expectation.ask
        for trick, card in self._mistakes(view):
            item, rank = self._meant(trick, card.writer)
            if card.item == item:
                return SayRanks((RankClaim(rank, _ref(card)),))
            if not view.held_by(card.holder, card.round).host_knows_ranks or not trick.winner:
                return Command.UNDO
        if ask is Ask.CARD and view.turn:
            hand = view.held_by(view.turn)
            item, _ = self._meant(view.tricks[-1], hand.writer)
            card = next((card for card in hand.unplayed if card.item == item), hand.unplayed[0])
            return PlayCard(_ref(card))
        if ask is Ask.RANK:
            _, rank = self._meant(view.tricks[-1], view.unrevealed[0].writer)
            return SayRanks((RankClaim(rank),))
        return _WAYS_ON.get(ask, Command.NO)

    def differences(self, view: View) -> list[str]:
        """Nothing, if the game is finished and every card and rank is as it was meant."""
        found = []
        for trick, card in self._mistakes(view):
            item, rank = self._meant(trick, card.writer)
            found.append(
                f"Round {trick.round}, trick {trick.number}: {card.holder} meant {item} ({rank}), "
                f"and the host has {card.item} ({card.rank})."
            )
        if view.phase is not Phase.FINISHED:
            found.append(f"The game stopped after {len(view.decided)} tricks.")
        return found

    def _meant(self, trick: TrickView, writer: str) -> tuple[str, int]:
        return self._cards[trick.round, writer][trick.number - 1]

    def _mistakes(self, view: View) -> Iterator[tuple[TrickView, CardView]]:
        for trick in view.tricks:
            for card in trick.plays:
                item, rank = self._meant(trick, card.writer)
                if card.item != item or card.rank not in (None, rank):
                    yield trick, card


def _ref(card: CardView) -> CardRef:
    return CardRef(card.round, card.holder, card.number, card.item)
