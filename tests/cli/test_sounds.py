"""`(sound FILE)` lines, in synthetic speech, through the real command and recogniser."""

import json
import subprocess
import sys

import pytest
import soundfile

from host.audio.samples import SPEECH_RATE, Clip
from tests.support.command import SCRIPT, TABLE, in_process
from tests.support.speech import joined, spoken

PLAY = ("play", "--table", TABLE, "--voice", "pyttsx3")


def test_recordings_of_one_turn_and_of_several_mix_with_typed_lines(tmp_path):
    recordings = {
        "talk.wav": joined(spoken("Titanic,"), Clip.silence(0.25), spoken("who even likes that?")),
        "two cards.flac": joined(spoken("Titanic"), Clip.silence(3), spoken("Pancakes")),
    }
    for name, clip in recordings.items():
        soundfile.write(tmp_path / name, clip.samples, SPEECH_RATE)
    script, result = tmp_path / "game.txt", tmp_path / "result.json"
    lines = ["next", "(sound talk.wav)", "(sound two cards.flac)", "> Titanic", "> Pancakes"]
    script.write_text("\n".join([*lines, "what has been played", "> Titanic and Pancakes"]))
    done = in_process(*PLAY, "--script", script, "--result", result)
    assert done.returncode == 3, done.stdout + done.stderr
    assert "talk: Titanic" in done.stdout
    assert not json.loads(result.read_text())["finished"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("(sound gone.wav)", "gone.wav: cannot be read"),
        (f"(sound {TABLE})", "table.yaml: is not a whole WAV or FLAC"),
        ("(sound)", "needs the name"),
    ],
)
def test_a_bad_recording_ends_a_script_and_is_named_with_its_line(line, cause):
    done = in_process(*PLAY, "--script", "-", feed=f"next\n{line}\n")
    assert done.returncode == 2
    assert "standard input, line 2" in done.stderr
    assert cause in done.stderr


def test_but_a_typed_game_goes_on():
    done = in_process(*PLAY, "--text", feed="next\n(sound gone.wav)\nTitanic\n")
    assert "gone.wav: cannot be read" in done.stderr
    assert "host: Titanic" in done.stdout


def test_a_script_with_no_recording_imports_nothing_for_sound():
    command = [sys.executable, "-X", "importtime", "-m", "host", *PLAY, "--script", SCRIPT]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    for module in ("soundfile", "host.audio", "host.recognition", "host.synthesis"):
        assert module not in imported
