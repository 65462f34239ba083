"""Figures as tables on a terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from host.text import tidy


def show(title: str, figures: Mapping[str, Any]) -> None:
    console = Console()
    for table in _tables(title, figures):
        console.print(table)


def _tables(title: str, figures: Mapping[str, Any]) -> Iterator[Table]:
    """Plain figures make a list, a row of them each makes a grid, and grids make several."""
    first = next(iter(figures.values()), None)
    if not isinstance(first, Mapping):
        table = _table(title, show_header=False)
        for name, value in figures.items():
            table.add_row(_heading(name), _cell(value))
        yield table
    elif any(isinstance(value, Mapping) for value in first.values()):
        for name, part in figures.items():
            yield from _tables(f"{title}: {name}", part)
    else:
        table = _table(title, show_header=True)
        table.add_column("")
        for name in first:
            table.add_column(_heading(name), justify="right")
        for name, row in figures.items():
            table.add_row(_cell(name), *map(_cell, row.values()))
        yield table


def _table(title: str, show_header: bool) -> Table:
    return Table(
        title=Text(title, "bold"), title_justify="left", box=box.SIMPLE, show_header=show_header
    )


def _heading(name: object) -> Text:
    return Text(str(name).replace("_", " "))


def _cell(value: object) -> Text:
    if isinstance(value, bool):
        return Text("yes" if value else "no")
    if isinstance(value, list):
        return Text(tidy(" ".join(value)) or "none")
    return Text("not measured" if value is None else tidy(str(value)))
