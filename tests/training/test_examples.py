"""The examples and their staging. Nothing here trains, or needs torch."""

import random

import pytest

from host.dialogue.requests import TABLE
from host.fitting.examples import Example, read_examples
from host.language.model.inputs import input_for
from host.language.model.reader import NOT_REQUESTS
from tests.support.talk import english
from training.composing import Composer
from training.staging import Stage
from training.transcribing import aligned

FOLDER = english().intents / "examples"
SPOKEN = {row.name for row in TABLE if row.phases}


@pytest.fixture(scope="module")
def examples():
    return read_examples(FOLDER)


def test_the_examples_the_table_and_the_shipped_reader_have_the_same_requests(examples):
    assert {example.meaning for example in examples} == SPOKEN | {*NOT_REQUESTS}
    assert {*english().reader.labels} == SPOKEN | {*NOT_REQUESTS}


def test_a_scenes_turns_know_what_came_before_them_in_that_scene_alone(tmp_path):
    (tmp_path / "tricks").mkdir()
    rows = [
        "situation\tline\tmeaning",
        "card\tHm.\ttalk",
        "card\tGo.\ttalk",
        "#",
        "rank\tOh.\ttalk",
    ]
    (tmp_path / "tricks" / "some.tsv").write_text("\n".join(rows))
    assert [len(example.before) for example in read_examples(tmp_path)] == [0, 1, 0]


@pytest.mark.parametrize("seed", range(5))
def test_marks_become_tags_whatever_the_line_is_staged_as(examples, seed):
    rng, language = random.Random(seed), english()
    stage = Stage(language, Composer(language, FOLDER / "parts.yaml", rng), examples[::9], rng)
    line = "Right. {item:Blood, Sweat & Tears} and {item:Up}."
    staged = stage.set_up(Example("items", line, "items"))
    context, said = language.context(staged.expectation), language.lexicon.split(staged.text)
    words = input_for(context, said, language.reader.encoder.vocabulary).words
    assert staged.tags(words) == ["outside", "item", *["inside"] * 3, "outside", "item"]


def test_a_transcript_keeps_the_marks_or_is_dropped():
    parts = Example("card", "Sorry to keep you, it's {card:lentils}.", "play").parts
    heard = aligned(parts, "Sorry to keep you. It's Lendos")
    assert "".join(map(str, heard)) == "Sorry to keep you. It's {card:Lendos|lentils}"
    assert aligned(parts, "Sorry to keep you, it's") is None
