import pytest

from host.text import identity, is_blank


@pytest.mark.parametrize("pair", [("ピザ", "ビザ"), ("दाल", "दिल"), ("мой", "мои"), ("ข้าว", "ขาว")])
def test_a_mark_makes_another_word_outside_the_latin_script(pair):
    assert identity(pair[0]) != identity(pair[1])


@pytest.mark.parametrize("pair", [("Crème", "creme"), ("❤️", "❤"), ("ﾋﾟｻﾞ", "ピザ"), ("A-ha", "aha")])
def test_accents_and_forms_of_one_word_do_not(pair):
    assert identity(pair[0]) == identity(pair[1])


def test_nothing_but_invisible_characters_is_blank():
    assert all(map(is_blank, ["", "\u200b\u2060", "\u3164", "\ufe0f ", "\u2800"]))
    assert not any(map(is_blank, ["\u200bA", "?", "🍕", "\U0001fae9"]))
