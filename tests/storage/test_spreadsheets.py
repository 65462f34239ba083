import pytest

from host.errors import BadFileError
from host.storage.spreadsheets import read_rows


def rows(tmp_path, text):
    (path := tmp_path / "a.csv").write_text(text, encoding="utf-8")
    return list(read_rows(path, ("file", "truth")))


@pytest.mark.parametrize(
    "text",
    [
        'file,truth\na.wav,"Monsters, Inc."\n',
        'File , TRUTH\r\na.wav, "Monsters, Inc."\r\n,\r\n  \r\n',
        "truth;note;file\nMonsters, Inc.;;a.wav",
        '\ufeff"file"\t"truth"\na.wav\tMonsters, Inc.\n# a note\n',
    ],
)
def test_rows_are_read_as_spreadsheets_save_them(tmp_path, text):
    assert rows(tmp_path, text) == [(2, ["a.wav", "Monsters, Inc."])]


def test_a_quote_that_is_never_closed_swallows_no_rows(tmp_path):
    with pytest.raises(BadFileError, match="badly quoted"):
        rows(tmp_path, 'file,truth\na.wav,"Jaws\nb.wav,Tremors\n')
