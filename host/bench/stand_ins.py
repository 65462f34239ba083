"""How far the stand-ins' play beats random play, when the characters meet one another."""

import random
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import fmean, stdev

from host.dialogue import tactics
from host.dialogue.characters import Character
from host.dialogue.lore import Lore, Opinion
from host.language.language import Language
from host.rules import moves
from host.rules.cards import BEST_FIRST, HAND_SIZE, MIN_PLAYERS, ROUNDS
from host.rules.game import Game
from host.rules.view import Phase, View
from host.storage.characters import load_characters, load_common_tastes

GAMES = 600
TUNED_ON = ("Jasper", "Otto", "Robin")  # the weights in `lore` were chosen on their answers

_SURE = 1.96  # standard errors, for 95%


def measure_stand_ins(
    language_code: str, games: int = GAMES, left_out: Collection[str] = TUNED_ON
) -> dict[str, dict[str, object]]:
    """One seat plays with sense, against two that play at random.

    A game draws on half of the themes. An old friend has seen the rest, on earlier evenings.
    """
    whole = [
        character
        for character in load_characters(language_code)
        if len(character.rankings) >= 2 * len(ROUNDS) and character.name not in left_out
    ]
    if len(whole) < MIN_PLAYERS:
        return {}
    tastes, likeness = load_common_tastes(language_code), Language.load(language_code).likeness
    played: defaultdict[str, list[tuple[View, str]]] = defaultdict(list)
    for half in (0, 1):
        cast = [replace(character, rankings=character.rankings[half::2]) for character in whole]
        revealed = (
            Opinion(item, rank, person=character.name)
            for character in whole
            for ranking in character.rankings[1 - half :: 2]
            for item, rank in zip(ranking.items, BEST_FIRST, strict=True)
        )
        for player, lore in (
            ("told nothing", Lore.of((), tastes, likeness)),
            ("introduced", Lore.of(cast, tastes, likeness)),
            ("an old friend", Lore.of(cast, (*tastes, *revealed), likeness)),
        ):
            played[player] += (_played(cast, lore, seed) for seed in range(half, games, 2))
    even = round(100 / MIN_PLAYERS, 1)
    return {
        "random play": {"tricks_won_%": even, "give_or_take": 0.0, "games_won_%": even},
        **{player: _figures(theirs) for player, theirs in played.items()},
    }


def _figures(played: Sequence[tuple[View, str]]) -> dict[str, object]:
    tricks = [100 * view.scores[player] / len(view.decided) for view, player in played]
    wins = [100 * (player in view.winners) / len(view.winners) for view, player in played]
    return {
        "tricks_won_%": round(fmean(tricks), 1),
        "give_or_take": round(_SURE * stdev(tricks) / len(played) ** 0.5, 1),
        "games_won_%": round(fmean(wins), 1),
    }


def _played(cast: Sequence[Character], lore: Lore, seed: int) -> tuple[View, str]:
    luck = random.Random(seed)
    table = luck.sample(cast, MIN_PLAYERS)
    deals = [
        moves.Deal(
            round_, character.name, ranking.theme, ranking.items, BEST_FIRST, by_stand_in=True
        )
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
