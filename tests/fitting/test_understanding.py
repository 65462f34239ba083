"""That the command which rebuilds the weights still works, on a few of the examples."""

import numpy as np
import pytest

from host.dialogue.expectation import Expectation
from host.errors import BadFileError
from host.fitting.examples import read_examples
from host.fitting.understanding import fit
from host.language.language import Language
from host.language.natural.classifier import Classifier
from tests.support.talk import english


def test_weights_that_are_fitted_afresh_tell_a_play_from_a_remark(tmp_path):
    english().warm_up()
    language, encoder = Language.load("en"), english().classifier.encoder
    examples = read_examples(language.intents)
    some = [e for n, e in enumerate(examples) if n % (3 if e.situation == "card" else 40) == 0]
    np.savez(tmp_path / "weights.npz", **fit(language, encoder, some))
    language.classifier = Classifier(tmp_path / "weights.npz", encoder)
    hand = Expectation.for_card(["Oslo", "Lima"])
    assert language.understand("go on then, give me Lima, please", hand).value == "Lima"
    assert language.understand("why does she like Lima so much", hand).value is None


def test_the_shipped_weights_know_every_label_of_the_examples():
    labels = {example.meaning for example in read_examples(english().intents)}
    assert labels == set(english().classifier.labels)


def test_a_bad_example_names_its_line(tmp_path):
    (tmp_path / "examples").mkdir()
    (tmp_path / "examples" / "a.tsv").write_text(
        "# note\nsituation\tline\tmeaning\ncard  no tabs here  play\n"
    )
    with pytest.raises(BadFileError, match="line 3"):
        read_examples(tmp_path)
