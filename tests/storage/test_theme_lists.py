import json

import pytest

from host.errors import BadFileError
from host.storage.packs import load_pack

THEMES = ["Films: the worst", "What's your #1 soup, and why? 🍜", "1980s songs"]
A, B, C = THEMES
MARKDOWN = f"""\
---
title: Ours
---
# Ice-breakers

Some prose, with a [link](list.html).

- [Contents](#contents)

## Contents

* Credit: somebody
  * **Films**: the worst
  * [ ] {B}

<!-- - Left out -->
1. 1980s
   songs
"""


def asks(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return [theme.ask for theme in load_pack(tmp_path / name).themes]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lines.txt", f"# ours\n{A}\n\n  {B}\r\nMusic:\n{C}"),
        ("numbered.TXT", f"Ice-breakers\n\n1. {A}\n2) {B}\n• {C}\n"),
        ("no suffix", f"Ours\n====\n“{A}”\n{B}\n---\n{C}\n"),
        ("list.md", MARKDOWN),
        ("pasted.md", MARKDOWN.replace(" ", "\xa0")),
        ("prose.md", f"# Ours\n{A}\n{B}\n\n{C}"),
        ("bare.yaml", f'- {A}\n- "{B}"\n- ask: {C}\n  examples: [Africa]'),
        ("keyed.yml", f'description: Ours\ntags: [fun]\nquestions:\n- {A}\n- "{B}"\n- {C}'),
        ("ours.yaml.txt", f'name: Ours\nthemes:\n- {A}\n- question: "{B}"\n- {C}'),
        ("bare.json", json.dumps([*THEMES, None, ""])),
        ("keyed.json", json.dumps({"icebreakers": THEMES, "version": 1}, indent="\t")),
        ("groups.json", "// ours\n" + json.dumps({"data": {"films": [A], "more": [B, C]}})),
        ("headed.json", json.dumps([{"theme": "All", "questions": THEMES}])),
        ("records.json", json.dumps([{"id": 1, "text": t, "tags": ["x"]} for t in THEMES])),
        ("column.csv", f'{A}\n"{B}"\n{C}\n'),
        ("columns.csv", f"id;Question\n1;{A}\n2;{B}\n3;{C}\n"),
    ],
    ids=lambda value: value if len(value) < 15 else "",
)
def test_a_plain_list_is_a_pack(tmp_path, capsys, name, text):
    assert asks(tmp_path, name, text) == THEMES
    assert capsys.readouterr().err == ""


def test_several_columns_need_a_heading_to_choose_by(tmp_path):
    with pytest.raises(BadFileError, match="line 1: head the column of themes"):
        asks(tmp_path, "columns.csv", f"1,{A}\n2,{C}\n")


def test_one_overlong_entry_is_named_and_skipped(tmp_path, capsys):
    assert asks(tmp_path, "long.txt", f"{A}\n{'x' * 201}\n{C}") == [A, C]
    assert "long.txt, line 2: a theme is over the limit" in capsys.readouterr().err
