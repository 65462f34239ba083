"""Names, the lesson, themes and dictation."""

from host.dialogue.expectation import Ask
from host.dialogue.material import Table
from host.rules.view import Phase
from tests.support.talk import PACKS, PLAYERS, Evening

SIX = "Ludo, Uno, Risk, Chess, Go, Poker"


def test_people_who_know_the_game_reach_a_theme_in_three_exchanges():
    evening = Evening().after("Ana, Ben and Cleo", "yes", "no")
    assert evening.ask is Ask.THEME
    assert "Ana, you're asking Cleo" in evening.said


def test_names_one_at_a_time_with_repairs():
    evening = Evening().after("I'm Anna", "no, I said Hannah", "Ben", "Clio", "spell it", "c l e o")
    assert evening.view.players == ("Hannah", "Ben", "Cleo")
    evening.after("Dev", "scratch that", "Cleo goes first", "that's everyone")
    assert evening.view.order == ("Cleo", "Hannah", "Ben")


def test_saying_the_list_again_replaces_it():
    assert Evening().after("Ana, Bin, Cleo", "no, Ana, Ben and Cleo").view.players == PLAYERS


def test_a_latecomer_can_join_before_the_first_theme():
    evening = Evening.seated("add Dev", "yes")
    assert (evening.view.players[-1], evening.view.phase) == ("Dev", Phase.WRITING)


def test_names_that_sound_alike_are_told_apart():
    evening = Evening()
    assert "nickname" in evening.say("John, Tim, Tom and Jon")
    assert evening.after("big Jon").view.players == ("John", "Tim", "Tom", "big Jon")
    assert "nickname" in Evening().say("Sean, Shawn and Ben")
    assert Evening().after("Sam, Sam, Ana", "no").view.players == ("Sam", "Sam 2", "Ana")


def test_two_or_seven_players_are_refused_kindly():
    assert "at least three" in Evening().after("Ana and Ben", "that's everyone").said
    crowd = Evening().after("Ana, Ben, Cleo, Dev, Eli, Fay, Gus")
    assert "only six seats" in crowd.said
    assert crowd.view.players == ()


def test_the_lesson_takes_under_a_minute_and_the_rest_comes_when_it_matters():
    evening = Evening().after("Ana, Ben, Cleo", "yes", "yes")
    assert "slips of paper" in evening.said
    assert len(evening.said.split()) < 150  # a minute, at an unhurried pace
    assert "Six slips each" in evening.after("yes", "yes", "yes").said
    assert "Six slips each" not in Evening.seated("yes", "yes", "yes").said


def test_a_table_file_may_leave_things_out():
    evening = Evening(Table(PLAYERS))
    assert evening.ask is Ask.THEME


def test_no_theme_repeats_in_an_evening():
    evening = Evening.seated("my theme is hats")
    assert "had that theme" in evening.say("my theme is HATS")
    for _ in range(2):
        evening.after("yes", "yes", "yes", "new game", "yes", "same players")
    evening.after("yes", "yes", "yes")
    used = [*evening.step.state.library.past_themes, *evening.view.themes]
    assert len(used) == len(set(used)) == 9
    assert "What's your theme" in evening.after("new game", "yes", "same players").said


def test_the_adults_pack_is_never_offered_unless_asked_for():
    evening = Evening.seated(*["another one"] * 20, "what packs are there")
    adult = [theme.ask for theme in PACKS[1].themes]
    assert not any(text in said for said in evening.transcript for text in (*adult, "After dark"))
    assert any(theme in evening.say("use the after dark pack") for theme in adult)


def test_the_host_says_who_passes_to_whom_and_then_waits_in_silence():
    evening = Evening.seated("yes", "yes", "yes")
    assert "Cleo to Ana, Ana to Ben and Ben to Cleo" in evening.said
    assert evening.step.expectation.patience is None
    assert [evening.silence(), evening.say("my pen is dead"), evening.say("crisps")] == ["", "", ""]


def test_dictation_keeps_its_order_and_is_read_back():
    evening = Evening.dictating("Next", "the card is Yes", "One", "the card is Ben", "Ludo, Uno")
    assert evening.items("Ana") == ["Next", "Yes", "One", "Ben", "Ludo", "Uno"]
    assert "Card 1, Next. Card 2, Yes." in evening.said


def test_duplicates_and_a_seventh_card_are_caught():
    evening = Evening.dictating("Troll 2")
    assert "already in this hand" in evening.say("troll two")
    assert "left out Poker" in evening.after("Ludo, Uno").say("Risk, Chess, Go, Poker")


def test_repairs():
    evening = Evening.dictating("Ludo", "Boggle", "scratch that", "Uno", "Rusk", "spell it")
    evening.after("romeo india sierra kilo", "Chest, Go, Poker", "no", "card four", "Chess")
    assert evening.items("Ana") == SIX.split(", ")
    assert "Ben, read me" in evening.say("yes")


def test_a_snapped_spelling_can_be_corrected_back():
    evening = Evening.dictating("the card is Azure")
    evening.after("change card one to Azul", "change card one to Azool")
    assert evening.items("Ana") == ["Azool"]


def test_a_strange_word_is_not_dropped_in_silence():
    assert "Oono" in Evening.dictating("Ludo").say("Oono")
