import contextlib

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from host.errors import BadFileError
from host.storage import yaml_reader
from host.storage.yaml_reader import MAX_ALIASES, MAX_VALUES, read_mapping, read_yaml


@pytest.fixture(params=["as installed", "without libyaml"])
def items(request, tmp_path, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.setattr(yaml_reader, "_Loader", yaml.BaseLoader)

    def read(text):
        (tmp_path / "list.yaml").write_text(text, encoding="utf-8")
        return [item for item, _ in read_yaml(tmp_path / "list.yaml").texts("the list", 100)]

    return read


@pytest.mark.parametrize(
    "item",
    [
        *["No", "1984", "007", "3:10", "1.10", "null", "~", "1e3", "0x1F", "2001-01-01", "=", "<<"],
        *["Star Wars: A New Hope", "Amélie: 2001", "Yes:", "[REC]", "C#", "Rock & roll"],
    ],
)
def test_an_unquoted_item_stays_as_typed(items, item):
    assert items(f"- é\n- {item}  # a comment\n- z") == ["é", item, "z"]
    assert items(f"[é, {item} , z]") == ["é", item, "z"]


@pytest.mark.parametrize(
    "text",
    [
        "-   a  \n-\n- ''\n\n- b\n",
        "\t- a\n\t-\tb\n",
        "\xa0\xa0- a\n  -\xa0b\n",
        "---\n- a\n- b\n---\n",
        "- !!str a\n- >\n  b\n",
        "a, b,",
        "```yaml\n- a\n- b\n```\n",
    ],
)
def test_untidy_lists_give_the_clean_result(items, text):
    assert items(text) == ["a", "b"]


def test_an_alias_repeats_its_anchor(items):
    assert items("- &same a\n- *same") == ["a", "a"]


def test_control_characters_do_not_survive(items):
    assert items('- a\x1b[2J\n- "b\\e[2J"') == ["a [2J", "b [2J"]


@pytest.mark.parametrize(
    ("second_line", "advice"),
    [
        ("- Secret: Episode IV: A New Hope", "quotes"),
        ("- Secret #5", "starts a comment"),
        ("- #1 Secret", "starts a comment"),
        ("- *Secret", "alias"),
        ("- &Secret", "anchor"),
        ("- !Secret agent", "tag"),
        ("- !!python/object/apply:os.getcwd []", "tag"),
        ('- "Secret" agent', "quotes"),
        ("- 'Secret agent", "not closed"),
        ("- [Secret, agent", "closing ]"),
        ("- @Secret", "symbol"),
        ("-Secret", '"- "'),
        ("   - Secret", "indented further"),
        ("  Secret agents", "joined to the one above"),
        ("  secrets", "joined to the one above"),
        ("- “Secret #5”", "straight ones"),
    ],
)
def test_a_slip_is_explained_at_its_line_without_quoting_it(items, second_line, advice):
    with pytest.raises(BadFileError, match=r"list\.yaml, line 2: ") as fault:
        items(f"- b\n{second_line}\n- z\n")
    assert advice in str(fault.value)
    assert "Secret" not in str(fault.value)


def test_a_tab_among_spaces_is_named(items):
    with pytest.raises(BadFileError, match=r"line 2: .* not tabs"):
        items("    - a\n\t- b")


def test_a_second_document_is_not_dropped_in_silence(items):
    with pytest.raises(BadFileError, match="line 3: a second document"):
        items("- a\n---\n- b")


BOMB = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[" * 100_000, "20 levels"),
        ("- " * 100_000, "20 levels"),
        ("- &a x\n" + "- *a\n" * (MAX_ALIASES + 1), "1,000 aliases"),
        (BOMB, f"{MAX_VALUES:,} values"),
        ("- &a [*a]", "no anchor"),
        ("- " + "x" * 101, "100 characters"),
    ],
    ids=["brackets", "dashes", "aliases", "expansion", "recursion", "length"],
)
def test_limits_are_named_when_passed(items, text, limit):
    with pytest.raises(BadFileError, match=limit):
        items(text)


@given(st.text(" \n\t-:,[]{}#&*!|>?'\"%@\\aé1“”\x85\u2028\x00", max_size=30))
def test_any_text_is_read_or_explained(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(text, encoding="utf-8")
    with contextlib.suppress(BadFileError):
        assert all(item == item.strip() for item, _ in read_yaml(path).texts("the list", 100))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("- &Juliet musical\n- Cats", ["&Juliet musical", "Cats"]),
        ("[&Juliet musical, Cats]", ["&Juliet musical", "Cats"]),
        ("[“Up”, “Monsters, Inc.”, Cars]", ["Up", "Monsters, Inc.", "Cars"]),
        ("“Up”, “Monsters, Inc.”, Cars", ["Up", "Monsters, Inc.", "Cars"]),
        ('Up, "Monsters, Inc.", and Cars', ["Up", "Monsters, Inc.", "Cars"]),
        ("[“Rocky: I, II, III”, “10,000 BC”]", ["Rocky: I, II, III", "10,000 BC"]),
        ("[\u2018Bill\u2019s, Ted\u2019s\u2019, Up]", ["Bill\u2019s, Ted\u2019s", "Up"]),
        ("- “Monsters, Inc.”\n- “Alien: Two”", ["Monsters, Inc.", "Alien: Two"]),
        ("[“Weird Al” songs, Up, The “Rock”]", ["“Weird Al” songs", "Up", "The “Rock”"]),
        ("- Things you\n  bought lately", ["Things you bought lately"]),
        ("- Things to take to\n  New York", ["Things to take to New York"]),
        (f"- {'Ha ' * 22}\n  Boston", [f"{'Ha ' * 22}Boston"]),
    ],
)
def test_symbols_curly_quotes_and_wrapped_lines_give_what_was_meant(items, text, meant):
    assert items(text) == meant


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_languages_values_are_taken_as_written(tmp_path, encoding):
    text = "no: “Non\xa0!”\nlong: Well\n  Done #1 of many\nlist: !!set [&a 1, *a, []]\nnone:\n"
    (tmp_path / "host.yaml").write_text(text, encoding=encoding)
    assert read_mapping(tmp_path / "host.yaml") == {
        "no": "“Non\xa0!”",
        "long": "Well Done",
        "list": ["1", "1", []],
        "none": "",
    }


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a: é\nb: \x07\n", "line 2: this line has a control character"),
        ("# words\n- a\n", "line 2: expected `key: value`"),
        ("a: " + "[" * 100_000, "line 1: the nesting is over the limit"),
    ],
    ids=["bell", "list", "deep"],
)
def test_a_languages_faults_name_their_line(tmp_path, text, fault):
    (tmp_path / "host.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(BadFileError, match=fault):
        read_mapping(tmp_path / "host.yaml")
