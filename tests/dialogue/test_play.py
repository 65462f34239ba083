"""Tricks, corrections and what may be asked at any moment."""

import pytest

from host.dialogue.delivery import Delivery
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask
from host.dialogue.material import Table
from host.dialogue.meanings import (
    Command,
    NoMeaning,
    OfferTheme,
    PlayCard,
    SendAnswers,
    TakePhone,
)
from host.rules.cards import BEST_FIRST
from host.rules.editions import ENGLISH
from host.rules.view import Phase
from tests.support.moments import TRICK, play_out
from tests.support.talk import HANDS, PLAYERS, Evening, table

DECIDED = (*TRICK, "one, two, three")
SECOND_TRICK = ("next", "pretzels", "alien", "lisbon")


@pytest.mark.parametrize(
    ("before", "text", "answer"),
    [
        (["next"], "nachos", "Nachos is in Ben's hand"),
        ([*DECIDED, "next"], "nachos", "Nachos has already been played"),
        ([*DECIDED, *SECOND_TRICK], "two", "already shown a two, on Nachos"),
        (TRICK, "pretzels was a two", "Pretzels hasn't been played"),
        (TRICK, "one two three four", "can't tell which cards"),
        (["next"], "next", "Ana"),
        (TRICK, "next", "Kyoto"),
        (DECIDED, "score", "Ana has one point"),
        (DECIDED, "whose turn", "Ben leads next"),
        (DECIDED, "what has been played", "Kyoto was a one, Nachos was a two"),
        (["next"], "read Ben's cards", "Pretzels"),
        (["next"], "read my cards", "Kyoto"),
        (["next"], "help", "card three"),
        (["next"], "rules", "lowest rank wins"),
        ([], "undo", "nothing to take back"),
    ],
)
def test_helpful_answers_change_nothing(before, text, answer):
    evening = Evening.on_paper(*before)
    view = evening.view
    assert answer in evening.say(text)
    assert evening.view == view


def test_a_joker_upset_is_a_moment_and_its_writer_is_asked_why():
    evening = Evening.on_paper(*TRICK, "one, two, joker")
    assert "Cleo wins with Birdemic!" in evening.said
    assert evening.said.endswith("Birdemic?") or evening.said.endswith("to you?")


def test_lines_vary_with_the_seed_and_repeat_with_it():
    def heard(seed):
        return tuple(play_out(Evening(table((BEST_FIRST,) * 2), seed)).transcript)

    assert heard(1) == heard(1)
    assert len({Evening(seed=seed).said[:30] for seed in range(8)}) > 1


def test_the_english_edition_has_no_count_and_a_broken_heart():
    evening = Evening(table((BEST_FIRST,)), edition=ENGLISH).after("next")
    evening.after("Birdemic", "Kyoto", "nachos")  # the hands go the other way round
    assert "broken heart" in evening.said
    assert "two, three" not in evening.said
    assert evening.view.tricks_per_round == 5


def test_no_i_said_works_even_after_the_next_player_and_the_count():
    evening = Evening.on_paper(*TRICK, "one", "two", "no, I said pretzels")
    assert evening.on_the_table() == [("Kyoto", 1), ("Pretzels", 2), ("Birdemic", None)]


def test_undo_walks_back_through_ranks_and_cards():
    evening = Evening.on_paper(*TRICK, "one", "two", "three")
    assert "Ana has no points" in evening.say("undo")
    evening.after("undo", "undo", "undo")
    assert (evening.view.turn, evening.ask) == ("Cleo", Ask.CARD)


def test_a_rank_corrected_tricks_later_is_judged_again():
    evening = Evening.on_paper(*DECIDED, *SECOND_TRICK, "four, five, five", "next")
    answer = evening.say("Kyoto was a four")
    assert "goes to Ben instead of Ana. Ana has no points. Ben has 2 points." in answer
    assert "scores stay the same" in evening.say("Birdemic was a four")


@pytest.mark.parametrize("answer", ["Ben's", "the second one", "Ben's pizza was a one"])
def test_an_item_in_two_hands_is_never_guessed_at_in_a_correction(answer):
    hands = {holder: ("Pizza", *items[1:]) for holder, items in HANDS.items()}
    evening = Evening(table(hands=hands)).after("next", "pizza", "pizza", "alien")
    evening.after("pizza was a four", "pizza was a five", "three")
    assert "Ana's Pizza was a one, or Ben's Pizza was a one?" in evening.say("pizza was a one")
    assert evening.after(answer).on_the_table() == [("Pizza", 4), ("Pizza", 1), ("Alien", 3)]


def test_a_second_thought_about_a_rank_is_checked():
    evening = Evening.on_paper(*TRICK, "one")
    assert evening.say("sorry, four") == "Do you mean Kyoto was a four?"
    assert evening.after("yes").on_the_table()[:2] == [("Kyoto", 4), ("Nachos", None)]
    assert "Kyoto was a one, as before" in evening.say("undo")


def test_without_a_count_the_hosts_ranks_wait_their_turn():
    paper, known = table().answers, table((BEST_FIRST,)).answers
    evening = Evening(Table(PLAYERS, (known[0], *paper[1:3])), edition=ENGLISH).after("next")
    assert "Kyoto" not in evening.after("alien", "Kyoto", "nachos").said
    assert "Kyoto" in evening.say("two")


def test_a_newcomer_can_join_the_rematch():
    evening = play_out(Evening.with_known_ranks()).after("add Dev", "yes")
    assert (evening.view.players, evening.ask) == ((*PLAYERS, "Dev"), Ask.THEME)


def test_a_player_keeps_their_points_under_a_new_name():
    evening = Evening.on_paper(*DECIDED)
    assert "instead" not in evening.say("change Ana to Hannah")
    assert evening.view.scores == {"Hannah": 1, "Ben": 0, "Cleo": 0}


def test_cards_stay_once_the_host_has_announced_their_ranks():
    evening = Evening.with_known_ranks(*TRICK)
    view = evening.view
    assert "have to stay" in evening.say("undo")
    assert "have to stay" in evening.say("no, I said Alien")
    assert "own ranking" in evening.say("Kyoto was a five")
    assert evening.view == view


def test_the_end_brings_leftovers_highlights_and_a_rematch():
    evening = play_out(Evening.with_known_ranks())
    leftover = evening.view.hands[0].unplayed[0]
    assert f"{leftover.item} was" in evening.said
    assert "read a neighbor" in evening.said
    evening.say("same players again")
    assert (evening.view.players, evening.view.tricks, evening.ask) == (PLAYERS, (), Ask.THEME)


def test_a_doubtful_card_between_tricks_is_only_offered():
    evening = Evening.on_paper(*DECIDED)
    lead = next(PlayCard(c) for c in evening.step.expectation.cards if c.item == "Pretzels")
    assert "starting with Pretzels?" in evening.event(
        Heard(scores={lead: 0.7, NoMeaning.TALK: 0.3})
    )
    assert evening.after("yes").on_the_table() == [("Pretzels", None)]


def test_misses_lead_to_numbers_and_then_to_yes_or_no():
    evening = Evening.on_paper("next")
    assert evening.say("flibber") == ""
    assert "Card 1" in evening.say("flobber")
    evening.after("flabber", "flubber", "no", "yes")
    assert evening.on_the_table() == [(evening.items("Ana")[1], None)]


def test_naming_others_cards_twice_gets_ones_own_read_out():
    assert "Card 1" in Evening.on_paper("next", "nachos", "pretzels").said


def test_silence_gets_one_nudge():
    evening = Evening.on_paper("next")
    assert "Ana" in evening.silence()
    assert evening.silence() == ""


@pytest.mark.parametrize("command", ["quit", "new game"])
def test_drastic_commands_are_confirmed_and_the_question_lapses(command):
    evening = Evening.on_paper("next", command, "no", command)
    evening.silence()
    evening.say("yes")
    assert (evening.view.phase, evening.step.over) == (Phase.PLAYING, False)
    evening.after(command, "yes")
    assert evening.step.over or evening.view.phase is Phase.SEATING


def test_pause_repeat_and_delivery():
    evening = Evening.on_paper("next", "pause", "Kyoto", "resume", "louder", "slower", "slower")
    assert evening.on_the_table() == []
    assert evening.step.state.manner.delivery == Delivery(volume=1, speed=-2)
    said = evening.say("Kyoto")
    assert evening.say("say that again") == said


def test_phones_and_paper_mix():
    evening = Evening(Table(PLAYERS))
    for player in ("Ana", "Ben"):
        evening.tap(TakePhone(player))
    for holder in reversed(PLAYERS):
        evening.tap(OfferTheme(f"{holder}'s theme", holder))
    assert "Cleo to Ana" in evening.said
    assert "Ana to Ben" not in evening.said
    evening.tap(SendAnswers(1, "Ana", HANDS["Ben"][:5], HANDS["Ben"][5]))
    assert "Ben" in evening.after("ready", ", ".join(HANDS["Ana"]), "yes").said
    evening.after("Ben's phone died", ", ".join(HANDS["Cleo"]), "yes", *TRICK)
    assert evening.on_the_table() == [("Kyoto", None), ("Nachos", 1), ("Birdemic", None)]


def test_late_and_double_taps_are_harmless():
    evening = Evening.on_paper()
    card = evening.step.expectation.cards[0]
    taps = [PlayCard(card), Command.NEXT, Command.NEXT, PlayCard(card), PlayCard(card)]
    assert [bool(evening.tap(tap)) for tap in taps] == [False, True, False, True, False]
    assert evening.on_the_table() == [(card.item, None)]
