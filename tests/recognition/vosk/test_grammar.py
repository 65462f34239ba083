import json

import pytest

from host.recognition.vosk.grammar import Grammar, Vocabulary


def grammar(sentences, known):
    return Grammar(sentences, Vocabulary(set(known.split()).__contains__))


def test_known_sentences_are_kept_beside_the_word_for_everything_else():
    made = grammar(["play nachos", "next"], "play nachos next [unk]")
    assert json.loads(made.json) == ["[unk]", "next", "play nachos"]


@pytest.mark.parametrize(("word", "stand_in"), [("snowboy", "snow boy"), ("kleo", "cleo")])
def test_an_unknown_word_gets_a_stand_in_and_is_restored(word, stand_in):
    made = grammar([f"play {word}"], "play snow boy cleo oleo")
    assert json.loads(made.json) == [f"play {stand_in}"]
    assert made.restore(f"play {stand_in}") == f"play {word}"


def test_a_title_never_shrinks_to_the_words_that_are_known():
    made = grammar(["troll xqzt", "card two"], "troll card two")
    assert json.loads(made.json) == ["card two"]


def test_there_is_no_grammar_rather_than_the_empty_one_that_kills_vosk():
    assert grammar(["xqzt", ""], "next").json is None


def test_letters_are_not_escaped():
    assert grammar(["김치"], "김치").json == '["김치"]'


def test_a_stand_in_does_not_rewrite_the_word_that_it_borrows():
    made = grammar(["yes", "play yess"], "play yes")
    assert json.loads(made.json) == ["play yes", "yes"]
    assert made.restore("yes") == "yes"
