import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile

from host import folders
from host.cli.main import main
from host.session.voice.recordings import read_recording
from tests.support.command import TABLE
from tests.support.speech import spoken

HEAR = ["hear", "--engine", "whisper"]
HAND = ["--ask", "card", "--item", "Salt & Vinegar", "--item", "Popcorn"]


def test_each_recording_gets_a_line_and_a_bad_one_costs_only_itself(tmp_path, capsys):
    names = [
        "stereo.wav",
        "phone.flac",
        "talk.wav",
        "empty.wav",
        "nan.wav",
        "text.wav",
        "missing.wav",
    ]
    stereo, phone, talk, empty, nan, text, _ = files = [str(tmp_path / name) for name in names]
    right = spoken("salt and vinegar").at(44_100).samples
    soundfile.write(stereo, np.stack([0 * right, right], axis=1), 44_100, subtype="PCM_24")
    soundfile.write(phone, spoken("popcorn").at(8000).samples, 8000)
    soundfile.write(talk, spoken("Why would anybody like popcorn?").samples, 16_000)
    soundfile.write(empty, np.zeros(0), 48_000)
    soundfile.write(nan, np.full(9000, np.nan), 22_050, subtype="FLOAT")
    (tmp_path / "text.wav").write_text("no sound here")

    assert main([*HEAR, *HAND, text, *files[:5], files[-1], str(tmp_path)]) == 2

    out, err = capsys.readouterr()
    lines = [json.loads(line) for line in out.splitlines()]
    assert [(line["file"], line["verdict"], line["value"]) for line in lines] == [
        (stereo, "act", "Salt & Vinegar"),
        (phone, "act", "Popcorn"),
        (talk, "ignore", None),
        (empty, "ignore", None),
        (nan, "ignore", None),
    ]
    assert list(lines[2]) == ["file", "heard", "verdict", "value", "ms"]
    assert "popcorn" in lines[2]["heard"].lower()
    assert "text.wav: is not a whole WAV or FLAC" in err
    assert "missing.wav: cannot be read: No such file" in err
    assert "Is a directory" in err


def test_a_rank_is_a_number(tmp_path, capsys):
    soundfile.write(tmp_path / "zero.wav", spoken("zero").samples, 16_000)
    assert main([*HEAR, "--ask", "rank", str(tmp_path / "zero.wav")]) == 0
    assert json.loads(capsys.readouterr().out)["value"] == 0


@pytest.mark.parametrize(
    ("items", "complaint"),
    [([], "needs the hand"), (["tea", " "], "--item 2 needs"), (["Tea", "tea"], "twice")],
)
def test_a_bad_hand_is_refused(items, complaint, capsys):
    assert main(["hear", "--ask", "card", *(f"--item={item}" for item in items), "a.wav"]) == 2
    assert complaint in capsys.readouterr().err


def test_after_a_script_each_recording_is_judged_at_that_moment_and_gets_the_reply(
    tmp_path, capsys
):
    (script := tmp_path / "script.txt").write_text(
        "next\nspirited away\ncold pizza\nmosquito\n1 4 3\n"
    )
    said = {"fix.wav": "Mosquito was the joker.", "talk.wav": "My aunt keeps bees."}
    for name, text in said.items():
        soundfile.write(tmp_path / name, spoken(text).samples, 16_000)
    files = [str(tmp_path / name) for name in ("fix.wav", "talk.wav", "fix.wav")]
    assert main([*HEAR, "--after", str(script), "--table", str(TABLE), *files]) == 0
    fix, talk, again = map(json.loads, capsys.readouterr().out.splitlines())
    assert (fix["verdict"], fix["value"], talk["reply"]) == ("act", 0, "")
    assert "goes to Priya instead of Maya" in fix["reply"] == again["reply"]
    assert not folders.saved_games().exists()


def test_a_channel_that_is_wired_backwards_does_not_cancel_the_other(tmp_path):
    samples = spoken("popcorn").samples
    soundfile.write(tmp_path / "a.wav", np.stack([samples, -samples], axis=1), 16_000, "FLOAT")
    assert np.allclose(np.abs(read_recording(tmp_path / "a.wav").samples), np.abs(samples))


@pytest.mark.parametrize("kind", ["wav", "flac"])
def test_a_pipe_with_no_length_in_its_header_is_read_whole(tmp_path, kind):
    clip = spoken("popcorn")
    soundfile.write(path := tmp_path / f"a.{kind}", clip.samples, 16_000)
    content = bytearray(path.read_bytes())
    if kind == "flac":
        content[22:42] = bytes(20)  # the count of samples, and their checksum
    else:
        content[4:8] = content[40:44] = b"\xff" * 4
    path.write_bytes(content)
    with subprocess.Popen(["cat", path], stdout=subprocess.PIPE) as pipe:
        piped = read_recording(Path(f"/dev/fd/{pipe.stdout.fileno()}"))
    assert len(piped.samples) == len(read_recording(path).samples) == len(clip.samples)
