"""The parts of a user's YAML file, each knowing its line, and the ways to read them."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from host.errors import BadFileError
from host.text import identity, is_blank, skeleton, tidy

_QUOTED_LENGTH = 40

# Phones and word processors curl quotes, either way round. A closing single one is an apostrophe.
_IN_QUOTES = '["“”„][^"“”„]*["“”]|\u2018[^\u2018]{0,1000}?\u2019'
_WHOLLY_QUOTED = re.compile(rf"\s*({_IN_QUOTES})\s*")
_LAST_AND = re.compile(', and (?=[^,"”]*$)')
_ENTRY = re.compile(rf"\s*(?:{_IN_QUOTES})\s*(?=,|$)|[^,]+")


@dataclass(slots=True, repr=False)  # a table's nodes hold secrets
class Node:
    """Text, a list or a mapping. Nothing is ever taken for a number, a truth value or null."""

    file: Path
    line: int
    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"
    as_typed: str | None = None  # for what may be text all the same: `Star Wars: A New Hope`
    in_quotes: bool = False
    in_brackets: bool = False

    @property
    def blank(self) -> bool:
        return isinstance(self.value, str) and not self.value.strip()

    def fault(self, cause: str) -> BadFileError:
        return BadFileError(self.file, self.line, cause)

    def plain(self) -> Any:
        """As dictionaries, lists and strings."""
        if isinstance(self.value, tuple):
            return {str(key.plain()): value.plain() for key, value in self.value}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def text(self, what: str, limit: int) -> str:
        """Faults never quote the text, which may be part of a secret ranking."""
        typed = self.value if isinstance(self.value, str) else self.as_typed
        if typed is None:
            raise self.fault(f"{what} should be one line of text; put it in quotes if it is")
        # Cleaning is slow, so something far too long is refused without it.
        if len(typed) > 10 * limit or len(text := tidy(typed)) > limit:
            raise self.fault(f"{what} is over the limit of {limit} characters")
        return "" if is_blank(text) else text

    def entries(self, what: str) -> list["Node"]:
        """A list's entries, blank ones included."""
        if not isinstance(self.value, list):
            raise self.fault(f'{what} should be a list, with "- " before each entry')
        return self.value

    def texts(self, what: str, limit: int) -> list[tuple[str, "Node"]]:
        """A list of texts without its blanks. A list on one line may leave out the brackets."""
        if isinstance(self.value, str):
            entries = list(self._between_commas(self.value))
        else:
            entries = self.entries(what)
        texts = ((entry.text(f"an entry in {what}", limit), entry) for entry in entries)
        return [(text, entry) for text, entry in texts if text]

    def _between_commas(self, line: str) -> Iterator["Node"]:
        for found in _ENTRY.finditer(_LAST_AND.sub(", ", line)):
            inner = unquoted(found[0])
            yield Node(self.file, self.line, inner or found[0], in_quotes=inner is not None)

    def choice(self, what: str, choices: Sequence[str]) -> str:
        text = self.text(what, _QUOTED_LENGTH)
        for choice in choices:
            if identity(choice) == identity(text):
                return choice
        raise self.fault(f"{what} cannot be {quoted(text)}; {suggestion(text, choices)}")

    def fields(
        self,
        what: str,
        known: Sequence[str],
        noun: str = "key",
        synonyms: Mapping[str, str] | None = None,
    ) -> dict[str, "Node"]:
        """A mapping's values, under the known spelling of each key. Blank ones are left out."""
        if not isinstance(self.value, tuple):
            raise self.fault(f'{what} should have lines like "{known[0]}: ..."')
        found: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key, value in self.value:
            name = _recognise(key, known, noun, synonyms or {})
            if name in lines:
                raise key.fault(f"duplicate {noun} {quoted(name)}, first on line {lines[name]}")
            lines[name] = key.line
            if not value.blank:
                found[name] = value
        return found


def _recognise(key: Node, known: Sequence[str], noun: str, synonyms: Mapping[str, str]) -> str:
    if key.value in known:
        return str(key.value)
    typed = key.text(f"a {noun}", 200)
    for fold in (identity, skeleton):
        for spelling in (*known, *synonyms):
            if fold(spelling) == fold(typed):
                return synonyms.get(spelling, spelling)
    raise key.fault(f"unknown {noun} {quoted(typed)}; {suggestion(typed, known)}")


def unquoted(text: str) -> str | None:
    """What stands between the quotes, if all of it does."""
    found = _WHOLLY_QUOTED.fullmatch(text)
    return found[1][1:-1] if found else None


def nearest(typed: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    spellings = {identity(name): name for name in known}
    close = difflib.get_close_matches(identity(typed), spellings, n=1, cutoff=likeness)
    return spellings[close[0]] if close else None


def suggestion(typed: str, known: Sequence[str]) -> str:
    if close := nearest(typed, known):
        return f"did you mean {quoted(close)}?"
    return f"the choices are {', '.join(known)}"


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _QUOTED_LENGTH else f'"{text[:_QUOTED_LENGTH]}..."'
