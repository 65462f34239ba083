"""Bytes to lines of text, whichever editor saved them."""

import codecs
import io
import itertools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from host.errors import BadFileError

MAX_FILE_MEGABYTES = 4
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
MAX_LINES = 200_000

_MARKS = (  # UTF-32 comes first, because its little-endian mark starts like UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SNIFF_BYTES = 4
_LINE_END = re.compile(rb"[\r\n]")
_NOT_PLAIN_TEXT = re.compile(r"\0|\A\{\\rtf")
_OR_WINDOWS_1252 = "favhost.or-windows-1252"


def read_text(path: Path) -> str:
    """A whole file, with plain newlines."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadFileError(path, None, "there is no such file") from None
    except IsADirectoryError:
        raise BadFileError(path, None, "this is a folder, not a file") from None
    except OSError as error:
        raise BadFileError(path, None, f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise BadFileError(path, None, f"the file is over the limit of {MAX_FILE_MEGABYTES} MB")
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise BadFileError(path, None, f"the file is over the limit of {MAX_LINES:,} lines")
    text = "".join(decode([data])).rstrip("\0")
    if odd := _NOT_PLAIN_TEXT.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise BadFileError(path, line, "this is not a plain text file; save it as text (UTF-8)")
    return text


def decode(chunks: Iterable[bytes]) -> Iterator[str]:
    """Text with plain newlines, piece by piece as its bytes arrive."""
    chunks = iter(chunks)
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) >= _SNIFF_BYTES or b"\n" in start:
            break
    encoding = _sniff(start)
    errors = _OR_WINDOWS_1252 if encoding == "utf-8" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    for chunk in itertools.chain([start], chunks):
        yield _visible(decoder.decode(chunk))
    yield _visible(decoder.decode(b"", final=True))


def _sniff(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero byte of each Latin letter.
    match [byte == 0 for byte in start[:2]]:
        case [False, True]:
            return "utf-16-le"
        case [True, False]:
            return "utf-16-be"
    return "utf-8"


def _visible(text: str) -> str:
    """Byte-order marks also turn up mid-file, and zero-width spaces in pasted text."""
    return text.replace("\ufeff", "").replace("\u200b", "")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Read the rest of the line this way. The next is tried as UTF-8 again: files mix the two."""
    assert isinstance(error, UnicodeDecodeError)
    line_end = _LINE_END.search(error.object, error.start)
    end = line_end.start() if line_end else len(error.object)
    return error.object[error.start : end].decode("cp1252", "replace"), end


codecs.register_error(_OR_WINDOWS_1252, _as_windows_1252)
