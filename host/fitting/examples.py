"""A language's labelled example lines, whose cards, ranks and names are marked: {card:Catan}."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from host.errors import BadFileError
from host.storage.spreadsheets import read_rows

MARK = re.compile(r"\{(\w+):([^{}]*)\}")

_COLUMNS = ["situation", "line", "meaning"]


@dataclass(frozen=True)
class Example:
    situation: str
    line: str
    meaning: str

    @property
    def text(self) -> str:
        return MARK.sub(r"\2", self.line)

    def marked(self, *kinds: str) -> list[str]:
        return [words for kind, words in MARK.findall(self.line) if kind in kinds]


def read_examples(intents: Path) -> list[Example]:
    paths = sorted((intents / "examples").glob("*.tsv"))
    return list(dict.fromkeys(example for path in paths for example in _read(path)))


def _read(path: Path) -> Iterator[Example]:
    for number, cells in read_rows(path, _COLUMNS):
        if not all(cells):
            raise BadFileError(path, number, f"needs {', '.join(_COLUMNS)}, with tabs between")
        yield Example(*cells)
