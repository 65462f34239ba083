"""Bytes to lines of text, whichever editor saved them."""

import math
import re
from pathlib import Path

from charset_normalizer import from_bytes

from host.errors import BadFileError

MAX_FILE_MEGABYTES = 4
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
MAX_LINES = 200_000

_MARKED = ["utf_16", "utf_32"]  # the library tries these only after a byte-order mark
_NARROW = ["utf_8", "cp1252", *_MARKED]
_WIDE = ["utf_16_le", "utf_16_be", *_MARKED]
# A file that two editors have added to may mix encodings, so each accented line is read alone.
_PIECE = re.compile(rb"\xef\xbb\xbf|[\0-\x7f]*[\r\n]|[^\r\n]+")
_NOT_PLAIN_TEXT = re.compile(r"\0|\A\{\\rtf")
_SAVE_AS_TEXT = "this is not a plain text file; save it as text (UTF-8)"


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
    return decode(data, path)


def decode(data: bytes, source: object) -> str:
    text = "".join(map(_reading, [data] if b"\0" in data else _PIECE.findall(data)))
    # Byte-order marks also turn up mid-file, and zero-width spaces in pasted text.
    text = re.sub("[\ufeff\u200b]", "", re.sub("\r\n?", "\n", text)).rstrip("\0")
    if odd := _NOT_PLAIN_TEXT.search(text):
        raise BadFileError(source, text.count("\n", 0, odd.start()) + 1, _SAVE_AS_TEXT)
    return text


def _reading(data: bytes) -> str:
    # The library's own pick misreads short texts, which a table or a line of a script often is.
    # Offered every encoding, it takes "Zoë" in Windows-1252 for UTF-16. Offered only the narrow
    # ones, its `best` takes "½ pint" in UTF-8 for Windows-1252.
    allowed = _WIDE if b"\0" in data[:2] else _NARROW
    readings = from_bytes(
        data, threshold=math.inf, cp_isolation=allowed, preemptive_behaviour=False
    )
    # With no reading, the zero has the file refused at this line.
    return str(min(readings, key=lambda r: (r.encoding != "utf_8", str(r)[:1]), default="\0\n"))
