import json
import math
import random

import numpy as np
import pytest
import soundfile
import yaml

from host import folders
from host.audio.samples import Clip
from host.catalog.store import ModelStore
from host.cli.main import main
from host.fitting.calibration import Contest, fit, meant_by
from host.fitting.gathering import read_gathered
from host.fitting.trials import Trial, Trials
from host.language.hearing.candidates import Candidate
from host.simulation.corpus import Recording
from host.simulation.voices import HELD_OUT, open_calibration_voices
from tests.language.test_hearing import EVIDENCE, MODEL
from tests.support.model_server import serving
from tests.support.speech import spoken
from tests.support.talk import english


def test_the_fit_recovers_known_weights_and_drops_a_cue_that_is_idle():
    dice, found = random.Random(3), []
    for _ in range(2000):
        cues = [
            {"bias": 1, "telling": dice.gauss(0, 1), "idle": dice.gauss(0, 1)} for _ in range(2)
        ]
        odds = [math.exp(1.5 * each["telling"] - 0.5) for each in cues]
        (winner,) = dice.choices([0, 1, None], [*odds, 1])
        found.append(Contest([Candidate(None, None, "phrase", each) for each in cues], winner))
    trust, idle = fit(found)
    assert trust.weights["phrase"] == pytest.approx({"bias": -0.5, "telling": 1.5}, abs=0.15)
    assert idle == [("phrase", "idle")]


def test_one_word_of_a_title_means_its_card_and_a_word_that_is_only_like_it_does_not():
    hand = ("Banana bread", "Banana split", "Barn")
    assert meant_by(english(), Trial("Banana", "card", hand))
    assert not meant_by(english(), Trial("born", "card", hand))


def test_kept_evidence_is_fitted_into_the_users_file_beside_what_is_there():
    folders.config().mkdir(parents=True)
    (path := folders.config() / "trust.yaml").write_text("other: {weights: {plain: {bias: 1}}}")
    assert main(["calibrate", "--evidence", str(EVIDENCE)]) == 0
    entries = yaml.safe_load(path.read_text())
    assert list(entries) == ["other", MODEL]
    assert "synthetic" in entries[MODEL]["fitted_on"]


def test_evidence_is_gathered_from_a_corpus_and_from_synthetic_voices(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("host.fitting.trials._CROWD_LINES", 3)
    soundfile.write(tmp_path / "a.wav", spoken("banana").samples, 16_000)
    (tmp_path / "manifest.csv").write_text("file,group,truth\na.wav,card,Banana\n")
    kept = tmp_path / "evidence.jsonl"
    assert (
        main(["calibrate", "--corpus", str(tmp_path), "--clips", "3", "--evidence", str(kept)]) == 1
    )
    assert "too few to fit on" in capsys.readouterr().err
    (trial, evidence), *others = read_gathered(kept)
    assert (trial.said, len(others)) == ("Banana", 6)
    assert "banana" in evidence.hypotheses[0].text.lower()


def test_with_no_network_calibration_makes_do_with_the_voices_at_hand(tmp_path, monkeypatch):
    notes = []
    with serving() as empty_hub:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{empty_hub.server_port}")
        with open_calibration_voices(ModelStore(tmp_path), "en", notes.append) as voices:
            assert all(speak("two").seconds for speak in voices.values())
    assert "flite-rms" in voices
    assert not {*voices} & {*HELD_OUT}
    assert "without that voice" in notes[0]


def test_every_kind_of_trial_can_be_drawn_when_recordings_repeat_the_listed_words():
    click = Clip(np.ones(160, np.float32), 16_000)
    trials = Trials(english(), {"one": lambda *_: click})
    list(trials.recorded([Recording("card", "Bear", click)] * 60, 1))
    drawn = [trial for trial, _ in trials.synthetic(300)]
    assert {len(t.hand) for t in drawn if t.said in t.hand} == {6}
    assert all(trial.expectation.likely_answers for trial in drawn)


@pytest.mark.parametrize("content", ["{}", "words", '{"said": 1, "hypotheses": [3]}'])
def test_bad_evidence_names_its_line(tmp_path, capsys, content):
    (tmp_path / "bad").write_text(f"\n{content}\n")
    assert main(["calibrate", "--evidence", str(tmp_path / "bad")]) == 2
    assert "line 2" in capsys.readouterr().err


def test_a_number_in_evidence_may_be_quoted_and_must_be_finite(tmp_path, capsys):
    record = json.loads(EVIDENCE.read_text().splitlines()[0])
    (path := tmp_path / "edited").write_text(json.dumps(record | {"shape": {"seconds": "0.5"}}))
    assert read_gathered(path)[0][1].shape.seconds == 0.5
    path.write_text(json.dumps(record | {"shape": {"seconds": math.nan}}))
    assert main(["calibrate", "--evidence", str(path)]) == 2
    assert "line 1" in capsys.readouterr().err
