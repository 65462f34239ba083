"""How much the host says in a whole game, when every answer is understood."""

import random
from collections.abc import Sequence

from host.bench.rig import Rig
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask
from host.dialogue.handlers.evening import Plan
from host.dialogue.material import Answers, Pack, Table
from host.dialogue.meanings import (
    AddPlayers,
    Command,
    Dictate,
    Meaning,
    PlayCard,
    RankClaim,
    SayRanks,
)
from host.language.language import Language
from host.rules.cards import HAND_SIZE, ROUNDS
from host.rules.editions import SECOND
from host.simulation.conversation import Conversation
from host.storage.packs import load_packs

_NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")
_GAMES = 5
_WAYS_ON = {Ask.YES_OR_NO: Command.NO, Ask.WRITING: Command.DONE, Ask.NEXT: Command.NEXT}


def measure_words(rig: Rig) -> dict[str, dict[str, int]]:
    """The mean of a few games. The table takes the host's themes, and always says "next"."""
    games = {"three, paper": (3, False), "six, paper": (6, False), "four, table file": (4, True)}
    return {
        name: {
            pace.value: round(
                sum(words(rig.language, *game, pace, n) for n in range(_GAMES)) / _GAMES
            )
            for pace in Pace
        }
        for name, game in games.items()
    }


def words(language: Language, players: int, from_file: bool, pace: Pace, seed: int) -> int:
    dice, (packs, _) = random.Random(seed), load_packs(language.code, ())
    table = _table(players, packs, dice) if from_file else None
    now = Conversation.start(
        language, Plan(seed, SECOND, table, packs, delivery=Delivery(pace=pace))
    )
    while not now.view.winners:
        now = now.given(Heard.surely(_answer(now, players, packs, dice)))
    return now.words_so_far


def _answer(now: Conversation, players: int, packs: Sequence[Pack], dice: random.Random) -> Meaning:
    expectation = now.step.expectation
    match expectation.ask:
        case Ask.NAMES:
            return AddPlayers(_NAMES[:players])
        case Ask.ITEMS:
            return Dictate(_hand(packs, dice)[1])
        case Ask.CARD:
            return PlayCard(dice.choice(expectation.cards))
        case Ask.RANK:
            open_ranks = now.view.held_by(now.view.turn or "").unshown_ranks
            return SayRanks((RankClaim(dice.choice(open_ranks)),))
    return _WAYS_ON.get(expectation.ask, Command.YES)


def _table(players: int, packs: Sequence[Pack], dice: random.Random) -> Table:
    names = _NAMES[:players]
    return Table(
        names, tuple(Answers(r, n, *_hand(packs, dice), None) for r in ROUNDS for n in names)
    )


def _hand(packs: Sequence[Pack], dice: random.Random) -> tuple[str, tuple[str, ...]]:
    theme = dice.choice([t for pack in packs for t in pack.themes if len(t.examples) >= HAND_SIZE])
    return theme.ask, theme.examples[:HAND_SIZE]
