"""Lines into sentences. Players' text is only ever a value, so it cannot act as a template."""

import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from host import folders
from host.dialogue.lines import COUNT, Line, Value
from host.language import files
from host.language.sentence import Sentence

_FILES = ("table.yaml", "host.yaml")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")
_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}([.?]$)?")


class Prompts:
    def __init__(self, wordings: Mapping[str, list[str]]) -> None:
        self.wordings = wordings

    @classmethod
    def load(cls, directory: Path) -> "Prompts":
        """A line that the language lacks is said in English."""
        sources = dict.fromkeys((folders.shipped("prompts") / files.FALLBACK, directory))
        paths = filter(Path.exists, (source / name for source in sources for name in _FILES))
        return cls({key: texts for path in paths for key, texts in _flatten(files.read(path))})

    def render(self, line: Line, variety: int = 0) -> list[Sentence]:
        if line.key == COUNT.key:
            beats = enumerate(self.wordings[COUNT.key])
            return [Sentence(beat, beat=True, line=line, first=not place) for place, beat in beats]
        templates = _SENTENCE_BREAK.split(self._wording(line.key, variety))
        return [
            Sentence(_capitalised(self._fill(template, line, variety)), line=line, first=not place)
            for place, template in enumerate(templates)
        ]

    def text(self, line: Line, variety: int = 0) -> str:
        return self._fill(self._wording(line.key, variety), line, variety)

    def _wording(self, key: str, variety: int) -> str:
        wordings = self.wordings[key]
        return wordings[zlib.crc32(f"{variety} {key}".encode()) % 251 % len(wordings)]

    def _fill(self, template: str, line: Line, variety: int) -> str:
        def value_of(field: re.Match[str]) -> str:
            name, style, stop = field.groups("")
            text = self._format(line.values.get(name, name), style, variety)
            return text if text.endswith((".", "!", "?")) else text + stop

        return _FIELD.sub(value_of, template)

    def _format(self, value: Value, style: str, variety: int) -> str:
        if isinstance(value, Line):
            return self.text(value, variety)
        if not isinstance(value, tuple):
            return " ".join(str(value)) if style == "spaced" else str(value)
        *others, last = [self._format(part, "", variety) for part in value] or [""]
        if not others:
            return last
        joint = self._wording(f"join.{style or 'and'}", 0)
        return self._wording("join.comma", 0).join(others) + joint + last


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
