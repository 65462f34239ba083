"""Rows under a header, with commas, semicolons or tabs between their cells."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from host.errors import BadFileError
from host.storage.decoding import read_text


def read_rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number, and its cells in those columns. A line after `#` is a comment."""
    lines = ["\n" if line.startswith("#") else f"{line}\n" for line in read_text(path).split("\n")]
    separator = max(",;\t", key=next(filter(str.strip, lines), "").count)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows = ([cell.strip() for cell in row] for row in reader if "".join(row).strip())
    try:
        header = [name.lower() for name in next(rows, [])]
        if not set(columns) <= set(header):
            cause = f"needs the columns {', '.join(columns[:-1])} and {columns[-1]}"
            raise BadFileError(path, reader.line_num, cause)
        for row in rows:
            cells = dict(zip(header, row, strict=False))
            yield reader.line_num, [cells.get(column, "") for column in columns]
    except csv.Error as error:
        raise BadFileError(path, reader.line_num, f"a cell is badly quoted: {error}") from None
