"""Lines into sentences. Players' text is only ever a value, so it cannot act as a template."""

import re
import zlib
from collections.abc import Callable, Container, Iterator, Mapping
from pathlib import Path
from typing import Any

from host import folders
from host.dialogue.lines import COUNT, NOTHING, Line, Value
from host.language import files
from host.language.sentence import Sentence

_FILES = ("table.yaml", "brisk.yaml", "banter.yaml", "ending.yaml", "host.yaml")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")
_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}([.?]$)?")

Aloud = Callable[[str], str]  # how a player's text is said

_BRISK = "brisk."
_NOT_TITLES = ("address", "code")


class Prompts:
    def __init__(self, wordings: Mapping[str, list[str]], own: Container[str]) -> None:
        self.wordings, self._own = wordings, own

    @classmethod
    def load(cls, directory: Path) -> "Prompts":
        """A line that the language lacks is said in English, but never in place of its own."""
        english, own = (
            _read(folder) for folder in (folders.shipped("prompts") / files.FALLBACK, directory)
        )
        if directory.name == files.FALLBACK:
            own = {key: texts for key, texts in english.items() if not key.startswith(_BRISK)} | own
            changed = {key for key in own if own[key] != english.get(key)}
        else:
            changed = set(own)
        kept = {k: texts for k, texts in english.items() if k.removeprefix(_BRISK) not in changed}
        return cls(kept | own, own.keys())

    def render(self, line: Line, variety: int = 0, aloud: Aloud = str) -> list[Sentence]:
        if line.key == COUNT.key:
            beats = enumerate(self.wordings[COUNT.key])
            return [Sentence(beat, beat=True, line=line, first=not place) for place, beat in beats]
        said = line.otherwise if line.otherwise and line.key not in self._own else line
        if said == NOTHING:
            return []
        key = _BRISK + said.key if line.brief and _BRISK + said.key in self.wordings else said.key
        return [
            Sentence(
                _capitalised(self._fill(template, said, variety, str)),
                line=line,
                first=not place,
                reading=_capitalised(self._fill(template, said, variety, aloud)),
            )
            for place, template in enumerate(_SENTENCE_BREAK.split(self._wording(key, variety)))
        ]

    def own(self, key: str) -> list[str]:
        """With no falling back on English."""
        return self.wordings[key] if key in self._own else []

    def text(self, line: Line, variety: int = 0, aloud: Aloud = str) -> str:
        return self._fill(self._wording(line.key, variety), line, variety, aloud)

    def _wording(self, key: str, variety: int) -> str:
        wordings = self.wordings[key]
        return wordings[zlib.crc32(f"{variety} {key}".encode()) % 251 % len(wordings)]

    def _fill(self, template: str, line: Line, variety: int, aloud: Aloud) -> str:
        def value_of(field: re.Match[str]) -> str:
            name, style, stop = field.groups("")
            saying = str if name in _NOT_TITLES else aloud
            text = self._format(line.values.get(name, name), style, variety, saying)
            return text if text.endswith((".", "!", "?")) else text + stop

        return _FIELD.sub(value_of, template)

    def _format(self, value: Value, style: str, variety: int, aloud: Aloud) -> str:
        if isinstance(value, Line):
            return self.text(value, variety, aloud)
        if isinstance(value, int):
            return str(value)
        if isinstance(value, str):
            return " ".join(value) if style == "spaced" else aloud(value)
        *others, last = [self._format(part, "", variety, aloud) for part in value] or [""]
        if not others:
            return last
        joint = self._wording(f"join.{style or 'and'}", 0)
        return self._wording("join.comma", 0).join(others) + joint + last


def _read(directory: Path) -> dict[str, list[str]]:
    paths = filter(Path.exists, (directory / name for name in _FILES))
    return {key: texts for path in paths for key, texts in _flatten(files.read(path))}


def _capitalised(sentence: str) -> str:
    """A word with capitals of its own, like iPhone, is left alone."""
    plain = sentence.partition(" ")[0].islower()
    return sentence[0].upper() + sentence[1:] if plain else sentence


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif value:
            yield (
                prefix + key,
                [str(text) for text in value] if isinstance(value, list) else [value],
            )
