"""Labelled lines, whose cards, ranks and names are marked: "Go on, {card:Catan}."."""

import re
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from host.errors import BadFileError
from host.storage.spreadsheets import read_rows

COLUMNS = ("situation", "line", "meaning")
TRANSCRIPTS = "transcribed.tsv"

_MARK = re.compile(r"\{([a-z]+)(\d?):([^{}|]*)(?:\|([^{}]*))?\}")
_ONE_HELD_OUT_IN = 14


@dataclass(frozen=True)
class Part:
    """Some words of a line. `truth` is the title or name behind them, if they were misheard."""

    text: str
    mark: str = ""
    rank: int | None = None
    truth: str = ""

    def __str__(self) -> str:
        rank, truth = "" if self.rank is None else self.rank, self.truth and f"|{self.truth}"
        return f"{{{self.mark}{rank}:{self.text}{truth}}}" if self.mark else self.text


@dataclass(frozen=True)
class Example:
    situation: str
    line: str
    meaning: str
    before: tuple["Example", ...] = ()  # the turns of its trick or set-up so far
    in_a_scene: bool = False
    by_ear: bool = False  # it is a recogniser's transcript

    @property
    def parts(self) -> list[Part]:
        parts, place = [], 0
        for mark in _MARK.finditer(self.line):
            rank = int(mark[2]) if mark[2] else None
            parts += [
                Part(self.line[place : mark.start()]),
                Part(mark[3], mark[1], rank, mark[4] or ""),
            ]
            place = mark.end()
        return [part for part in (*parts, Part(self.line[place:])) if part.text]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def marked(self, *marks: str) -> list[str]:
        return [part.truth or part.text for part in self.parts if part.mark in marks]

    @property
    def is_held_out(self) -> bool:
        """To calibrate the reader on. No wording is on both sides, whatever its titles."""
        wording = "".join(part.mark or part.text for part in self.parts).lower()
        is_long = len(self.text.split()) > 3  # the short ones are each other's twins
        return is_long and zlib.crc32(wording.encode()) % _ONE_HELD_OUT_IN == 0


def read_examples(folder: Path, only: Collection[str] = ()) -> list[Example]:
    """The files under `tricks` hold whole scenes, with a `#` between one and the next."""
    paths = (path for path in sorted(folder.rglob("*.tsv")) if path.stem in only or not only)
    return [example for path in paths for example in _read(path)]


def _read(path: Path) -> Iterator[Example]:
    in_a_scene, last = path.parent.name == "tricks", 0
    before: tuple[Example, ...] = ()
    for number, (situation, line, meaning) in read_rows(path, COLUMNS):
        if not (situation and line and meaning):
            raise BadFileError(path, number, f"needs {', '.join(COLUMNS)}, with tabs between")
        before, last = before if in_a_scene and number == last + 1 else (), number
        yield Example(situation, line, meaning, before, in_a_scene, path.name == TRANSCRIPTS)
        before += (Example(situation, line, meaning),)
