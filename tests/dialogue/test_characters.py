from dataclasses import replace

import pytest

from host.dialogue import characters, tactics
from host.dialogue.characters import Character, Ranking
from host.dialogue.lore import Lore, Opinion
from host.rules import moves
from host.rules.cards import BEST_FIRST
from host.rules.view import Phase
from host.storage.characters import load_common_tastes
from tests.dialogue.test_findings import words
from tests.support.endings import cast, dealt, plain, play, played
from tests.support.talk import english

CLEO = Character(
    "Cleo", "Cleo is shy.", ("figs", "naps"), ("noise", "mud"),
    (Ranking("Cleo's theme 1", plain("Cleo", 1), "It is the best.", "It is the worst."),),
)  # fmt: skip


def test_a_character_is_described():
    told = words(characters.description(CLEO))
    assert told == "Cleo is shy. Cleo likes figs and naps. Cleo can't stand noise, or mud."


@pytest.mark.parametrize(
    ("wanted", "spent", "nearest"),
    [
        ("cheese", (), "Kinds of cheese"),
        ("dogs", (), "Dog breeds"),
        ("Sports to watch", (), "Sports to play"),
        ("things to drink", (), "Hot drinks"),
        ("Favorite smells", (), "Favorite scents"),
        ("favorite cities", (), "Places to travel"),
        ("dogs", ["dog breeds"], "Favorite animals"),
    ],
)
def test_the_nearest_theme(wanted, spent, nearest):
    robin = characters.called("ROBIN", cast())
    assert characters.nearest_theme(robin, wanted, english().likeness, spent) == nearest


def test_there_is_no_nearest_theme_once_all_are_spent():
    assert (
        characters.nearest_theme(CLEO, "cheese", english().likeness, but=["Cleo's theme 1"]) is None
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_hint_is_true_and_never_gives_a_rank_away(seed):
    game = dealt(seed=seed)
    assert characters.hint(CLEO, game.view.held_by("Ana")).values["item"][-1] in "345"
    assert characters.hint(CLEO, played(game, (3, 3, 3), (4, 4, 4)).view.held_by("Ana")) is None


def test_only_a_revealed_answer_is_defended():
    hand = played(dealt(), (1, 2, 2), (0, 3, 3)).view.held_by("Ana")
    told = {words([said]) for c in hand.cards if (said := characters.defence(CLEO, hand, c))}
    assert told == {"Cleo says: Cleo1x1! It is the best.", "Cleo says: Cleo1x0? It is the worst."}


def opening(game):
    while game.view.phase is not Phase.PLAYING:
        game = game.after(moves.Proceed())
    return game


def known(writer, **source):
    return [
        Opinion(item, r, **source) for item, r in zip(plain(writer, 1), BEST_FIRST, strict=True)
    ]


def test_the_writers_own_taste_outweighs_what_is_generally_liked():
    view, general = opening(dealt()).view, Opinion("Cleo1x4", 1)
    assert tactics.choose(view, Lore((general,))).item == "Cleo1x4"
    assert tactics.choose(view, Lore((general, Opinion("Cleo1x2", 1, "cleo")))).item == "Cleo1x2"


def test_a_stand_in_does_not_peek_at_the_writers_character():
    likeness = english().likeness
    assert Lore.of([CLEO], (), likeness) == Lore.of([replace(CLEO, rankings=())], (), likeness)


def appeal(lore, item, invented=False):
    card = dealt().view.held_by("Ana").cards[0]
    joker, favorite, *_ = lore.leaning(replace(card, item=item, invented=invented), [])
    return favorite / joker


@pytest.mark.parametrize(
    ("opinions", "better", "worse"),
    [
        (load_common_tastes("en"), "Dessert", "Infection"),
        ([Opinion("Puppies", 1, "Cleo"), Opinion("Rain", 0, "Cleo")], "Dogs", "Storms"),
        ([Opinion("Puppies", 0, "Cleo"), Opinion("Rain", 1, "Cleo")], "Storms", "Dogs"),
    ],
)
def test_a_thing_is_judged_by_others_that_are_like_it(opinions, better, worse):
    lore = Lore.of((), opinions, english().likeness)
    assert appeal(lore, better) > 1 > appeal(lore, worse)


def test_a_characters_tastes_count_for_its_answers_and_not_for_a_namesakes():
    lore = Lore.of([CLEO], (), english().likeness)
    assert appeal(lore, "Nap", invented=True) > 1 > appeal(lore, "Noisy", invented=True)
    assert appeal(lore, "Nap") == appeal(lore, "Noisy")


@pytest.mark.parametrize(("led", "answer"), [(1, {"Ben1x0"}), (5, {"Ben1x1", "Ben1x2"})])
def test_the_joker_is_played_when_a_one_is_likely(led, answer):
    game = opening(dealt())
    for player in ("Ana", "Ben"):
        game = game.after(play(game, player, led))
    lore = Lore(tuple(o for name in ("Ana", "Ben", "Cleo") for o in known(name, person=name)))
    assert tactics.choose(game.view, lore).item in answer


def test_ranks_that_are_shown_change_the_choice():
    """A thing that is generally disliked is the joker, until the joker has been played."""
    lore = Lore((Opinion("Ana1x5", 0),) * 3)
    for first, expected in (((4, 4, 4), True), ((4, 0, 4), False)):
        view = opening(played(dealt(), first)).view
        odds = tactics._odds(view.held_by("Ben"), lore, [])
        number = next(card.number for card in view.held_by("Ben").cards if card.item == "Ana1x5")
        assert (odds[number][0] > 0.5) is expected
        assert sum(odds[number].values()) == 1
