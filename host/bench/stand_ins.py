"""How far the stand-ins' play beats random play, when the characters meet one another."""

import random
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, stdev

from host.dialogue import tactics
from host.dialogue.characters import Character
from host.dialogue.tactics import Lore, Opinion
from host.rules import moves
from host.rules.cards import BEST_FIRST, HAND_SIZE, MIN_PLAYERS, ROUNDS
from host.rules.game import Game
from host.rules.view import Phase, View
from host.storage.characters import load_characters, load_common_tastes

GAMES = 300

_SURE = 1.96  # standard errors, for 95%


def measure_stand_ins(language_code: str, games: int = GAMES) -> dict[str, dict[str, object]]:
    """One seat plays with sense, against two that play at random.

    Every other theme is played. An old friend has seen the rest revealed, on earlier evenings.
    """
    whole = [c for c in load_characters(language_code) if len(c.rankings) >= 2 * len(ROUNDS)]
    if len(whole) < MIN_PLAYERS:
        return {}
    cast = [replace(character, rankings=character.rankings[::2]) for character in whole]
    lore = Lore.of(whole, load_common_tastes(language_code))
    revealed = (
        Opinion(item, rank, person=character.name)
        for character in whole
        for ranking in character.rankings[1::2]
        for item, rank in zip(ranking.items, BEST_FIRST, strict=True)
    )
    even = round(100 / MIN_PLAYERS, 1)
    return {
        "random play": {"tricks_won_%": even, "give_or_take": 0.0, "games_won_%": even},
        "a stranger": _figures(cast, lore, games),
        "an old friend": _figures(cast, lore.plus(revealed), games),
    }


def _figures(cast: Sequence[Character], lore: Lore, games: int) -> dict[str, object]:
    played = [_played(cast, lore, seed) for seed in range(games)]
    tricks = [100 * view.scores[player] / len(view.decided) for view, player in played]
    wins = [100 * (player in view.winners) / len(view.winners) for view, player in played]
    return {
        "tricks_won_%": round(fmean(tricks), 1),
        "give_or_take": round(_SURE * stdev(tricks) / games**0.5, 1),
        "games_won_%": round(fmean(wins), 1),
    }


def _played(cast: Sequence[Character], lore: Lore, seed: int) -> tuple[View, str]:
    luck = random.Random(seed)
    table = luck.sample(cast, MIN_PLAYERS)
    deals = [
        moves.Deal(round_, character.name, ranking.theme, ranking.items, BEST_FIRST)
        for character in table
        for round_, ranking in enumerate(luck.sample(character.rankings, len(ROUNDS)), 1)
    ]
    names = tuple(character.name for character in table)
    game = Game.new(seed, moves=[moves.Seat(names), moves.Begin(), *deals])
    player = names[seed % MIN_PLAYERS]
    numbers = range(1, HAND_SIZE + 1)
    for _ in ROUNDS:
        # Working out a view is most of the cost, so those who play at random do without one.
        shuffled = {name: luck.sample(numbers, HAND_SIZE) for name in names}
        game = game.after(moves.Proceed()) if game.view.phase is Phase.TALKING else game
        for lead in range(MIN_PLAYERS):
            game = game.after(moves.Proceed())
            for name in names[lead:] + names[:lead]:
                with_sense = name == player
                number = (
                    tactics.choose(game.view, lore).number if with_sense else shuffled[name][lead]
                )
                game = game.after(moves.Play(name, number))
    return game.view, player
