import json

import numpy as np
import pytest
import soundfile

from host.cli.main import main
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
