"""The examples and their staging. Nothing here trains, or needs torch."""

import random

import pytest

from host.dialogue.requests import TABLE
from host.fitting.examples import Example, read_examples
from host.language.model.inputs import input_for
from host.language.model.reader import NOT_REQUESTS
from tests.support.talk import english
from training.composing import Composer
from training.effort import Effort, source_of
from training.mishearing import Mishearing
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
    composer, few = Composer(language, FOLDER / "parts.yaml", rng), examples[::30]
    stage = Stage(language, composer, few, Mishearing(language.lexicon, few), rng)
    line = "Right. {item:Blood, Sweat & Tears} and {item:Up}."
    staged = stage.set_up(Example("items", line, "items"))
    context, said = language.context(staged.expectation), language.lexicon.split(staged.text)
    words = input_for(context, said, language.reader.encoder.vocabulary).words
    assert staged.tags(words) == ["outside", "item", *["inside"] * 3, "outside", "item"]


def test_a_misheard_line_keeps_its_marks_and_its_rank(examples):
    mishearing, rng = Mishearing(english().lexicon, examples[::30]), random.Random(0)
    parts = Example("rank", "Well, the {card:lentils} turned out a {rank:four}!", "rank").parts
    heard = [mishearing.of(parts, rng) for _ in range(40)]
    assert len({"".join(map(str, each)) for each in heard}) > 10
    assert all([p.mark for p in each] == [p.mark for p in parts] for each in heard)
    assert {each[3].text for each in heard} == {"four"}


def test_an_easy_line_is_shown_seldom_and_counts_for_as_much_in_all():
    easy, hard, effort = Example("card", "Hi.", "talk"), Example("card", "Oh.", "talk"), Effort()
    effort.note(source_of(easy), 0.0)
    effort.note(source_of(hard), 2.0)
    shown = [*effort.worth_showing([easy, hard] * 1000, random.Random(0))]
    assert shown.count((hard, 1)) == 1000
    assert len(shown) < 1400
    assert sum(weight for line, weight in shown if line == easy) == pytest.approx(1000, rel=0.2)


def test_a_transcript_keeps_the_marks_or_is_dropped():
    parts = Example("card", "Sorry to keep you, it's {card:lentils}.", "play").parts
    heard = aligned(parts, "Sorry to keep you. It's Lendos")
    assert "".join(map(str, heard)) == "Sorry to keep you. It's {card:Lendos|lentils}"
    assert aligned(parts, "Sorry to keep you, it's") is None
