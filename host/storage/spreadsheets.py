"""Rows under a header, with commas, semicolons or tabs between their cells."""

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from host.errors import BadFileError
from host.storage.decoding import read_text

Row = tuple[int, list[str]]  # the line that it starts on, and its cells

_MOST_TITLE_ROWS = 20


def read_rows(path: Path, columns: Sequence[str]) -> Iterator[Row]:
    """Each row's cells in those columns. A line after `#` is a comment."""
    text = "\n".join("" if line.startswith("#") else line for line in read_text(path).split("\n"))
    found = from_the_header(path, text, lambda cells: set(columns) <= set(map(str.lower, cells)))
    if not found:
        raise BadFileError(
            path, 1, f"needs the columns {', '.join(columns[:-1])} and {columns[-1]}"
        )
    (_, header), *rows = found
    for line, row in rows:
        cells = dict(zip(map(str.lower, header), row, strict=False))
        yield line, [cells.get(column, "") for column in columns]


def from_the_header(path: Path, text: str, is_header: Callable[[list[str]], bool]) -> list[Row]:
    """The header and the rows below it, or none. The separator is the one that gives a header."""
    for separator in "\t;,":
        start = None
        # Titles above the header need not be well quoted, and under a wrong separator nothing is.
        with suppress(BadFileError):
            top = islice(_rows(path, text, separator, strict=False), _MOST_TITLE_ROWS)
            start = next((line for line, cells in top if is_header(cells)), None)
        if start:
            below = "\n" * (start - 1) + text.split("\n", start - 1)[-1]
            return list(_rows(path, below, separator, strict=True))
    return []


def _rows(path: Path, text: str, separator: str, strict: bool) -> Iterator[Row]:
    lines = (f"{line}\n" for line in text.split("\n"))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if "".join(row).strip():
                yield line, [cell.strip() for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFileError(path, line, f"a cell is badly quoted: {error}") from None
