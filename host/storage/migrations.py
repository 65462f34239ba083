"""Bringing a saved move up to the present format, one format at a time.

A move may gain a field with a default freely. A renamed field, a new move or a tightened rule needs
a new format, a step here, and a saved game in the tests.
"""

import hashlib
import zlib
from collections.abc import Callable
from typing import Any

from host.text import is_blank

Record = dict[str, Any]

FORMAT = 3


def migrated(record: Record, format_: int, seed: int) -> Record:
    for older in range(format_, FORMAT):
        record = _STEPS[older](record, seed)
    return record


def _from_format_1(record: Record, seed: int) -> Record:
    """Format 1 allowed names and items of nothing but invisible characters."""
    visible = {field: _made_visible(value) for field, value in record.items()}
    if visible == record or record["move"] != "deal":
        return visible

    # The hand was shuffled by its old spellings, and later moves name its cards by number.
    def lot(place: int) -> bytes:
        salted = f"{seed}/{record['round']}/{record['writer']}/{record['items'][place]}"
        return hashlib.sha256(salted.encode(errors="replace")).digest()

    order = sorted(range(len(record["items"])), key=lot)
    lists = {
        name: visible[name] and [visible[name][n] for n in order] for name in ("items", "ranks")
    }
    return visible | lists | {"shuffled": True}


def _made_visible(value: Any) -> Any:
    if isinstance(value, list):
        return [*map(_made_visible, value)]
    if isinstance(value, dict):
        return {field: _made_visible(part) for field, part in value.items()}
    if isinstance(value, str) and value.strip() and is_blank(value):
        return f"Blank {zlib.crc32(value.encode(errors='replace')) % 10_000}"
    return value


def _from_format_2(record: Record, _seed: int) -> Record:
    """Three rules were looser. The moves that were made under them keep their effect."""
    match record:
        case {"move": "join"} if not record.get("stand_in"):
            return record | {"inherits": True}
        case {"move": "award"}:
            return record | {"may_owe": True}
        case {"move": "amend"}:
            return record | {"returns": True}
        case {"move": "deal", "by_stand_in": True}:
            return record | {"pen_name": "Stand-in"}
    return record


_STEPS: dict[int, Callable[[Record, int], Record]] = {
    1: _from_format_1,
    2: _from_format_2,
}
