import pytest

from host.errors import BadFileError
from host.storage.decoding import MAX_FILE_BYTES, MAX_LINES, decode, read_text

TEXT = "Reykjavík\nGrandma\u2019s café €5\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_and_newline_gives_the_same_text(tmp_path, encoding, newline):
    data = TEXT.replace("\n", newline).encode(encoding)
    (tmp_path / "file").write_bytes(data)
    assert read_text(tmp_path / "file") == TEXT


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text", ["é\n", "½ pint\n", "£5…\n", "- Œufs\n", "a,b,Zoë\n", "key: Pokémon™", "ok", ""]
)
def test_a_few_odd_characters_are_enough_to_go_by(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ENCODINGS[:-1])
@pytest.mark.parametrize(
    "text", ["- 🍕🍣🎉\n", "a: Phở\n", "- 김치\n- ข้าวผัด\n", "# coding: cp1252 é"]
)
def test_any_script_is_read(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_file_may_mix_lines_of_utf8_and_windows_1252(mark):
    data = mark + "Pelé\r\nplain\r".encode("cp1252") + "“Björk”\n".encode() + b"Zo\xeb"
    assert decode(data, "file") == "Pelé\nplain\n“Björk”\nZoë"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x00\x00 a word processor's file", "not a plain text file"),
        (b"one\ncaf\xe9\nthree\n\x81\x8d\x90", "line 4: this is not a plain text file"),
        (b"{\\rtf1 next}", "not a plain text file"),
        (b"x" * (MAX_FILE_BYTES + 1), "limit of 4 MB"),
        (b"\n" * (MAX_LINES + 1), "limit of 200,000 lines"),
    ],
    ids=["binary", "no encoding", "rich text", "huge", "long"],
)
def test_what_is_not_a_small_text_file_is_refused(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(BadFileError, match=cause):
        read_text(tmp_path / "file")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadFileError, match="gone: there is no such file"):
        read_text(tmp_path / "gone")
    with pytest.raises(BadFileError, match="folder"):
        read_text(tmp_path)
