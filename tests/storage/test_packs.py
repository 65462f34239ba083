import pytest

from host import folders
from host.dialogue.material import Pack, Theme
from host.errors import BadFileError, BadInputError
from host.storage.packs import load_pack, load_packs
from host.text import identity


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def keys(packs):
    return [pack.key for pack in packs]


def test_themes_are_plain_or_have_examples(tmp_path):
    text = """\
Name: Quiz night
AUDIENCE: Adults
themes:
  - 1984
  -
  - Films: the worst
  - Ask: Sequels
    examples: [Rocky II, "", Alien: Resurrection]
  - ask: Knots
"""
    themes = (
        Theme("1984"),
        Theme("Films: the worst"),
        Theme("Sequels", ("Rocky II", "Alien: Resurrection")),
        Theme("Knots"),
    )
    assert load_pack(write(tmp_path / "q.yaml", text)) == Pack("q", "Quiz night", True, themes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: x", "line 1: a pack needs at least one theme"),
        ("themes: []", "line 1: a pack needs at least one theme"),
        ("themes: Knots", 'line 1: "themes" should be a list'),
        ("ask: [a]\naudiance: adults", 'line 2: unknown key "audiance"; did you mean "audience"?'),
        ("Knots", 'line 1: put "- " before each theme'),
        ("- {id: 1, q: Knots}", "line 1: this entry needs its theme under a key"),
        ("themes:\n- aks: Knots", 'line 2: unknown key "aks"; did you mean "ask"?'),
        ("themes:\n- ask: Knots\n  example: [a]", 'line 3: unknown key "example"; did you mean'),
        ("themes:\n- ask: Knots\n- examples: [a]", 'line 3: these examples have no "ask"'),
        ("themes: [a]\naudience: adult", 'line 2: "audience" cannot be "adult"; did you mean'),
    ],
)
def test_a_fault_names_line_and_cause(tmp_path, text, message):
    with pytest.raises(BadFileError) as fault:
        load_pack(write(tmp_path / "pack.yaml", text))
    assert f"pack.yaml, {message}" in str(fault.value)


def test_ten_thousand_themes_with_examples_are_within_the_limits(tmp_path):
    themes = "".join(f"- ask: Theme {n}\n  examples: [a, b, c, d, e, f]\n" for n in range(10_000))
    pack = load_pack(write(tmp_path / "big.yaml", f"themes:\n{themes}"))
    assert len(pack.themes) == 10_000


def test_the_adults_pack_is_off_unless_asked_for():
    available, chosen = load_packs("en", [])
    assert set(keys(available)) - set(keys(chosen)) == {"adults"}
    _, (adults,) = load_packs("en", ["ADULTS"])
    assert Theme("Fetishes") in adults.themes


def test_packs_are_chosen_by_key_name_or_path(tmp_path):
    write(folders.config() / "packs" / "mine.YML", "name: Our Own\nthemes: [Knots]")
    path = write(tmp_path / "classic.yaml", "themes: [Hats]")
    available, chosen = load_packs("en", ["our own", "food", str(path), "mine", "food.yaml"])
    assert keys(chosen) == ["mine", "food", "classic"]
    assert chosen[2].themes == (Theme("Hats"),)
    assert set(chosen) < set(available)
    assert keys(available).count("classic") == 1


def test_an_unknown_pack_gets_a_suggestion():
    with pytest.raises(BadInputError, match='did you mean "classic"'):
        load_packs("en", ["clasic"])


def test_a_broken_pack_stops_a_game_only_when_asked_for(capsys):
    write(folders.config() / "packs" / "broken.yaml", "themes: [")
    write(folders.config() / "packs" / "._broken.yaml", "\0\0\0 left by macOS")
    available, _ = load_packs("en", [])
    assert "broken" not in keys(available)
    (warning,) = capsys.readouterr().err.splitlines()
    assert "broken.yaml, line" in warning
    with pytest.raises(BadFileError, match=r"broken\.yaml, line"):
        load_packs("en", ["broken"])


def test_nothing_in_the_packs_folder_is_ignored_in_silence(capsys):
    folder = folders.config() / "packs"
    for name in ("mine.yaml", "mine.txt", "other.txt", "bare", "mine.docx", "more/deep.txt"):
        write(folder / name, f"- {name}")
    _, chosen = load_packs("en", [])
    asks = {theme.ask for pack in chosen for theme in pack.themes}
    assert {"mine.yaml", "other.txt", "bare"} <= asks
    warnings = capsys.readouterr().err.splitlines()
    named = [warning.split(": ")[2] for warning in warnings]
    assert named == [str(folder / name) for name in ("mine.docx", "mine.txt", "more")]


def test_a_list_that_is_named_for_adults_is_off_unless_asked_for():
    write(folders.config() / "packs" / "adults.txt", "Hangovers")
    assert "adults" not in keys(load_packs("en", [])[1])


def test_the_shipped_packs_are_plentiful_and_never_repeat(capsys):
    available, chosen = load_packs("en", [])
    asks = [identity(theme.ask) for pack in available for theme in pack.themes]
    assert capsys.readouterr().err == ""
    assert len(asks) == len(set(asks))
    assert len(chosen) >= 6
    assert sum(len(pack.themes) for pack in chosen) >= 200
