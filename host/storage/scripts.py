"""Scripts: a game as lines of text, with checks on what the host says."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from host.errors import BadFileError
from host.storage.decoding import decode, read_text
from host.text import tidy

MAX_LINE_LENGTH = 10_000

_STANDARD_INPUT = "standard input"
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # comes along when a terminal's output is saved
_SOUND = re.compile(r"\(\s*sound(?:\s(.*))?\)", re.IGNORECASE)


class Kind(Enum):
    UTTERANCE = auto()
    SILENCE = auto()
    SOUND = auto()  # its text is a recording's path
    EXPECT = auto()


@dataclass(frozen=True)
class ScriptLine:
    number: int
    kind: Kind
    text: str


def read_script(source: str) -> Iterator[ScriptLine]:
    """A file is checked whole, at once. Standard input, "-", is read as it arrives."""
    if source == "-":
        return _parse(_STANDARD_INPUT, _arriving_lines())
    lines = read_text(Path(source)).split("\n")
    for number, line in enumerate(lines, 1):
        _check_length(source, number, line)
    return _parse(source, lines)


def sound_named(line: str) -> str | None:
    """The FILE of `(sound FILE)`. A terminal puts quotes round one that is dragged onto it."""
    if not (found := _SOUND.fullmatch(line.strip())):
        return None
    file = (found[1] or "").replace("\0", "").strip()
    is_quoted = file[:1] in ("'", '"') and file.endswith(file[0])
    return os.path.expanduser(file[1:-1] if is_quoted else file)  # noqa: PTH111


def _beside(script: str, file: str) -> str:
    """A recording is looked for in the script's folder, and then in the current one."""
    nearby = str(Path(script).parent / file)
    return nearby if file and (os.path.exists(nearby) or not os.path.exists(file)) else file  # noqa: PTH110


def _parse(source: str, lines: Iterable[str]) -> Iterator[ScriptLine]:
    for number, line in enumerate(lines, 1):
        _check_length(source, number, line)
        plain = _COLOUR_CODE.sub("", line)
        text = tidy(plain)
        if (file := sound_named(plain)) is not None:
            yield ScriptLine(number, Kind.SOUND, _beside(source, file))
        elif text.startswith(">"):
            if expected := text[1:].strip():
                yield ScriptLine(number, Kind.EXPECT, expected)
        elif text.casefold().replace(" ", "") == "(silence)":
            yield ScriptLine(number, Kind.SILENCE, "")
        elif text and not text.startswith("#"):
            yield ScriptLine(number, Kind.UTTERANCE, text)


def _check_length(source: str, number: int, line: str) -> None:
    if len(line) > MAX_LINE_LENGTH:
        cause = f"the line is over the limit of {MAX_LINE_LENGTH:,} characters"
        raise BadFileError(source, number, cause)


def _arriving_lines() -> Iterator[str]:
    """Bytes are decoded once they end with a line, so that no character is cut in two."""
    waiting = b""
    for chunk in _arriving_bytes():
        waiting += chunk
        if waiting.endswith((b"\n", b"\n\0")):
            yield from decode(waiting, _STANDARD_INPUT).removesuffix("\n").split("\n")
            waiting = b""
        elif len(waiting.splitlines()[-1]) > MAX_LINE_LENGTH:  # its end need not come
            break
    yield from decode(waiting, _STANDARD_INPUT).split("\n")


def _arriving_bytes() -> Iterator[bytes]:
    if sys.stdin is None:
        return
    try:
        while chunk := os.read(sys.stdin.fileno(), 65_536):
            yield chunk
    except OSError as error:
        raise BadFileError(_STANDARD_INPUT, None, f"cannot be read: {error.strerror}") from None
