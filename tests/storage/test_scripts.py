import os

import pytest

from host.errors import BadFileError
from host.storage.scripts import MAX_LINE_LENGTH, Kind, ScriptLine, read_script


@pytest.fixture
def keyboard(monkeypatch):
    reading, writing = os.pipe()
    with open(reading) as stdin, open(writing, "wb", buffering=0) as keyboard:  # noqa: PTH123
        monkeypatch.setattr("sys.stdin", stdin)
        yield keyboard


def test_each_kind_of_line_keeps_its_number(tmp_path):
    text = "\x1b[32m # a comment\r\n\r\n Mambo  #5 \r\n( Silence )\r\n>Pelé\r\n>\r\nnext"
    (tmp_path / "game.txt").write_bytes(text.encode("utf-16"))
    assert list(read_script(str(tmp_path / "game.txt"))) == [
        ScriptLine(3, Kind.UTTERANCE, "Mambo #5"),
        ScriptLine(4, Kind.SILENCE, ""),
        ScriptLine(5, Kind.EXPECT, "Pelé"),
        ScriptLine(7, Kind.UTTERANCE, "next"),
    ]


def test_a_recording_is_looked_for_beside_the_script_and_then_in_the_current_folder(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "games").mkdir()
    for file in (folder / "a  (1).wav", tmp_path / "a  (1).wav", tmp_path / "b.wav"):
        file.touch()
    (folder / "game.txt").write_text("( Sound a  (1).wav )\r\n(sound 'b.wav')\n(sounds good)")
    assert [(line.kind, line.text) for line in read_script("games/game.txt")] == [
        (Kind.SOUND, "games/a  (1).wav"),
        (Kind.SOUND, "b.wav"),
        (Kind.UTTERANCE, "(sounds good)"),
    ]


def test_a_file_is_checked_before_its_first_line_is_used(tmp_path):
    with pytest.raises(BadFileError, match="no such file"):
        read_script(str(tmp_path / "game.txt"))
    (tmp_path / "game.txt").write_text("next\n" + "x" * (MAX_LINE_LENGTH + 1))
    with pytest.raises(BadFileError, match="line 2: the line is over the limit"):
        read_script(str(tmp_path / "game.txt"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_standard_input_is_read_as_it_arrives(keyboard, encoding):
    lines = read_script("-")
    keyboard.write("é\n".encode(encoding))
    assert next(lines).text == "é"
    keyboard.write("Pelé".encode(encoding))
    keyboard.close()
    assert list(lines) == [ScriptLine(2, Kind.UTTERANCE, "Pelé")]


def test_an_endless_line_on_standard_input_is_refused(keyboard):
    keyboard.write(b"x" * (MAX_LINE_LENGTH + 1))
    with pytest.raises(BadFileError, match="standard input, line 1"):
        next(read_script("-"))
