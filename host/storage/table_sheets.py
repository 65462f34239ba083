"""A table as a form or a spreadsheet exports it: one row for each writer and round."""

import re
from pathlib import Path

from host.dialogue.material import Answers, Table
from host.errors import BadFileError
from host.rules.cards import ROUNDS
from host.storage.answers import checked_answers, checked_players
from host.storage.headings import columns_under
from host.storage.nodes import Node
from host.storage.spreadsheets import from_the_header
from host.text import MAX_NAME_LENGTH, identity, is_blank

_HEADINGS = 'Name, Theme, "Favorite 1" to "Favorite 5" and Dislike (or "Item 1" to "Item 6")'
_BETWEEN_FIVE = 4  # fewer semicolons than this are part of a title
_ROUND = re.compile(r"(?:round ?)?(?:(1|one|first)|2|two|second)(?:[.,]0+)?", re.IGNORECASE)


def table_in_sheet(path: Path, text: str) -> Table:
    found = from_the_header(path, text, _is_header)
    if not found:
        raise BadFileError(path, 1, f"no row has the headings {_HEADINGS}")
    (line, headings), *rows = found
    columns, top = columns_under(headings), Node(path, line, "")
    _check_columns(columns, top)
    names: dict[str, tuple[str, Node]] = {}
    rounds: dict[str, dict[int, int]] = {}  # the line of each, by writer
    answers: list[Answers] = []
    for line, cells in rows:
        row = Node(path, line, "")
        if any(cells[len(headings) :]):
            raise row.fault("there are more cells than headings; a cell with a comma needs quotes")
        fields = _fields(row, columns, cells)
        if not fields or _filled(cells) == _filled(headings):  # two exports, one below the other
            continue
        if "name" not in fields:
            raise row.fault("this row has no name")
        typed = fields.pop("name").text("the name", MAX_NAME_LENGTH)
        writer, _ = names.setdefault(identity(typed), (typed, row))
        number = _round(fields.pop("round", None), rounds.setdefault(writer, {}), row, writer)
        answers += [checked_answers(fields, row, number, writer)] if fields else []
    players = checked_players(list(names.values()), top)
    return Table(players, tuple(sorted(answers, key=lambda a: (a.round, players.index(a.writer)))))


def _is_header(cells: list[str]) -> bool:
    columns = columns_under(cells)
    return {"name", "theme"} <= columns.keys() and bool({"favorites", "items"} & columns.keys())


def _check_columns(columns: dict[str, list[int]], top: Node) -> None:
    """Headings are not quoted, since a row of answers may have been taken for them."""
    counts = {"theme": (1,), "dislike": (1,), "favorites": (1, 5), "items": (1, 6)}
    for kind, allowed in counts.items():
        if kind in columns and len(columns[kind]) not in allowed:
            places = ", ".join(str(column + 1) for column in sorted(columns[kind]))
            cause = f"there are {len(columns[kind])} columns for the {kind} ({places})"
            raise top.fault(f"{cause}; a row holds one round, under {_HEADINGS}")
    if "favorites" in columns and "dislike" not in columns:
        raise top.fault('the favorites need a column headed "Dislike" beside them')


def _fields(row: Node, columns: dict[str, list[int]], cells: list[str]) -> dict[str, Node]:
    fields = {}
    for kind, places in columns.items():
        texts = _filled([cells[place] for place in places if place < len(cells)])
        if not texts:
            continue
        is_list = kind in ("favorites", "items")
        if is_list and len(places) == 1:
            texts = texts[0].split(";" if texts[0].count(";") >= _BETWEEN_FIVE else "\n")
        if is_list and len(places) + len(texts) > 2:
            fields[kind] = Node(row.file, row.line, [Node(row.file, row.line, t) for t in texts])
        else:  # of two names, the form's own question comes after the account's
            fields[kind] = Node(row.file, row.line, texts[-1])
    return fields


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if not is_blank(cell)]


def _round(cell: Node | None, lines: dict[int, int], row: Node, writer: str) -> int:
    if cell is None:
        number = next((number for number in ROUNDS if number not in lines), ROUNDS[-1])
    elif found := _ROUND.fullmatch(str(cell.value)):
        number = ROUNDS[0] if found[1] else ROUNDS[1]
    else:
        raise row.fault("the round should be 1 or 2")
    if number in lines:
        cause = f"{writer} already has a row for round {number}, on line {lines[number]}"
        raise row.fault(f"{cause}; delete the one that is not wanted")
    lines[number] = row.line
    return number
