"""Leftovers, whole lists and the finale."""

from host.dialogue import meanings as m
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command, Query
from tests.support.paper import card, in_play, play_trick


def round_over():
    evening = in_play()
    for ranks in ((1, 2, 3), (3, 1, 2), (4, 3, 4)):
        play_trick(evening, ranks)
    return evening


def test_leftovers_are_taken_in_a_sentence_and_the_last_is_worked_out():
    evening = round_over()
    assert "tell me each card and its rank" in evening.said
    said = evening.say("Machu Picchu was a two and Lisbon was the joker")
    assert said.endswith("So Grandma's house was a five.")
    listed = evening.meant(m.ReadList("Cleo")).said
    assert "Kyoto, Machu Picchu, Reykjavík, Las Vegas and Grandma's house" in listed


def test_nobody_has_to_tell_their_leftovers():
    evening = round_over()
    assert "Nobody has told me the rank of Mochi" in evening.meant(m.ReadList("Ana")).said
    assert "Kyoto" in evening.meant(Query("number_ones")).said
    assert evening.meant(Command.NEXT).ask is Ask.THEME


def test_a_guess_at_an_unplayed_card_is_no_leftover_while_the_round_goes_on():
    evening = play_trick(in_play(), (1, 2, 3))
    guess = m.SayRanks((m.RankClaim(2, card(evening, "Lisbon")),))
    before = evening.view
    assert (evening.meant(guess).said, evening.view) == ("", before)


def test_the_finale_goes_from_last_to_first():
    evening = round_over().meant(Command.FINISH_NOW, Command.YES)
    places = [said.places for said in evening.step.lines if said.places]
    assert (places[0], places[-1]) == (("Cleo",), ("Ben",))


def test_a_game_with_no_trick_has_no_winner():
    evening = in_play().meant(Command.FINISH_NOW, Command.YES)
    assert (evening.view.winners, evening.ask) == ((), Ask.REMATCH)
    assert "no winner" in evening.said
