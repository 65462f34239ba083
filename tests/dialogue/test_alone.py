"""One person among characters, and what the host remembers of them."""

import pytest

from host.dialogue import meanings as m
from host.dialogue.characters import Character, Ranking
from host.dialogue.company import Company
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command, Query
from host.rules.view import Phase
from host.session.watcher import scene_of
from tests.support.paper import card
from tests.support.talk import GAMES, PACKS, Evening, english, in_doubt

THEMES = [theme.ask for theme in PACKS[0].themes]
FAVORITES = ("Ludo", "Uno", "Risk", "Chess", "Go", "Poker")


def character(name, items):
    rankings = (Ranking(theme, items, "It is a joy.", "It never ends.") for theme in THEMES[:6])
    return Character(name, f"{name} is a robot. Beep.", ("tiles",), ("mud",), tuple(rankings))


CAST = Company(
    (
        character("Robin", GAMES[1:]),
        character("Morgan", GAMES[:6]),
        character("Otto", GAMES[:0:-1]),
    ),
    likeness=english().likeness,
)


def seated(company=CAST, **plan):
    evening = Evening.brisk(company=company, **plan)
    return evening.meant(m.AddPlayers(("Ana",)), Command.DONE)


def dealt():
    return seated().meant(Command.NO, Command.YES, m.Dictate(FAVORITES))


def play(evening, item=None):
    cards = evening.step.expectation.cards
    evening.meant(m.PlayCard(next(c for c in cards if item in (None, c.item))))
    return evening.silence() if evening.step.expectation.held else evening.said


def finished():
    evening = dealt()
    for _ in range(3):
        play(evening)
    evening.meant(Command.NEXT, Command.YES, m.Dictate(FAVORITES))
    for _ in range(3):
        play(evening)
    return evening


def test_a_game_alone_takes_no_paper_no_ranks_and_no_next_between_tricks():
    evening = finished()
    assert evening.view.phase is Phase.FINISHED
    assert "Robin is a robot. Beep. Morgan is a robot." in evening.transcript[2]
    assert not any(word in " ".join(evening.transcript) for word in ("slip", "pass", "Turn"))
    ranks = {card.item: card.rank for card in evening.view.written_by("Ana").cards}
    assert [ranks[item] for item in FAVORITES] == [1, 2, 3, 4, 5, 0]


def test_the_stand_in_sees_only_the_shuffled_favorites():
    def after(items):
        evening = seated().meant(Command.NO, Command.YES, m.Dictate(items[:5]))
        assert evening.said == "And one that you dislike?"
        view = evening.meant(m.Dictate(items[5:])).view
        return view, view.history

    assert after(FAVORITES) == after(FAVORITES[::-1])


def test_favorites_can_be_taken_back_and_too_many_are_not_guessed_at():
    evening = dealt().meant(Command.UNDO, m.Dictate((*FAVORITES, "Snap")))
    assert (evening.ask, evening.view.written_by("Ana").cards) == (Ask.ITEMS, ())
    assert "That makes 7" in evening.said


def test_a_lone_player_can_ask_for_another_theme_of_their_own():
    evening = seated().meant(Command.NO, Command.YES)
    first = evening.view.written_by("Ana").theme
    assert evening.meant(Command.SUGGEST_THEME).view.written_by("Ana").theme not in (None, first)


def test_a_lone_players_card_needs_no_confirming_between_tricks():
    evening = dealt()
    assert evening.say("card one").startswith(evening.items("Ana")[0])


def test_a_character_describes_itself_hints_once_and_defends_only_what_is_revealed():
    evening = dealt()
    assert "Robin likes tiles" in evening.meant(m.AboutStandIn("Robin")).said
    hint = evening.meant(Query("hint")).step.lines[0]
    assert hint.values["item"] in GAMES[2:5]
    best = next(c for c in evening.step.expectation.cards if c.item == GAMES[0])
    assert "joy" not in evening.meant(m.AskStandIn("Morgan", best)).said
    assert "It is a joy." in play(evening, GAMES[0])
    assert "It is a joy." in evening.meant(m.AskStandIn("Morgan")).said
    assert evening.meant(Query("hint")).step.lines[1] == hint


def test_a_question_about_a_persons_answer_is_left_to_them():
    evening = dealt()
    assert evening.meant(m.AskStandIn(None, card(evening, "Ludo"))).said == ""


def test_a_theme_that_a_character_cannot_answer_brings_its_nearest():
    evening = seated().meant(Command.NO)
    said = evening.event(in_doubt(m.OfferTheme("dice that glow")))
    assert "The nearest is: Favorite dice games" in said
    assert evening.meant(Command.YES).view.written_by("Morgan").theme == "Favorite dice games"


@pytest.mark.parametrize("by_name", [False, True])
def test_a_script_gets_a_character_only_by_name(by_name):
    wish = m.PlayAgainst(("morgan", "Robin")) if by_name else Command.ADD_STAND_IN
    evening = Evening(company=CAST).meant(m.AddPlayers(("Ana",)), wish)
    assert ("is a robot" in evening.said) == by_name
    plain = Evening().meant(m.AddPlayers(("Ana",)), Command.ADD_STAND_IN)
    views = [each.meant(Command.NO, Command.YES).view for each in (evening, plain)]
    assert (views[0] == views[1]) != by_name


def test_a_character_that_is_asked_for_takes_a_stand_ins_place():
    assert seated().meant(m.PlayAgainst(("Oto",))).view.players == ("Ana", "Otto", "Robin")
    assert "Robin, Morgan, or Otto" in seated().meant(m.PlayAgainst(("Xavier",))).said


def test_another_evening_offers_no_writer_the_same_theme_until_they_are_forgotten():
    first = finished()
    friends = first.meant(Command.YES).step.state.company.friends
    evening = seated(Company(CAST.cast, friends=friends))
    assert not {*scene_of(evening.step, 0).ideas["Ana"]} & {*friends.themes_of("Morgan")}
    evening.meant(Command.YES)
    assert all(hand.theme not in friends.themes_of(hand.writer) for hand in evening.view.hands)
    assert "Shall I forget" in evening.meant(m.Forget(None)).said
    assert friends.knows("Ana")
    assert scene_of(evening.meant(Command.YES).step, 0).forgotten == ("Ana",)
    assert not evening.step.state.company.friends.knows("Ana")


def test_my_list_and_my_cards_are_the_lone_players():
    evening = finished()
    evening.say("what was my whole list")
    assert {said.lists_of for said in evening.step.lines} == {"Ana", ""}
    assert "Ludo" not in dealt().meant(m.ReadHand(None)).said


def test_a_lone_player_is_reminded_of_the_theme_that_they_are_guessing_at():
    evening = dealt()
    theme = evening.view.held_by("Ana").theme
    assert theme in evening.said
    assert theme in evening.meant(Query("whose_turn")).said


def test_two_favorites_that_were_taken_for_one_keep_their_place():
    evening = seated().meant(Command.NO, Command.YES, m.Dictate(("Ludo Uno", *FAVORITES[2:])))
    evening.meant(m.SplitCard(card(evening, "Ludo Uno"), FAVORITES[:2]))
    assert "Ludo is your number one, and you dislike Poker" in evening.said


def test_a_character_explains_the_favorite_that_a_lone_player_missed():
    evening = dealt()
    assert "It is a joy." in [play(evening, item) for item in GAMES[1:4]][-1]
