"""What the host remembers of its friends: one small file for each game, kept for good."""

import hashlib
import json
import logging
import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from host import folders
from host.dialogue.findings import Read
from host.dialogue.friends import Answered, Friends, Memory
from host.rules.cards import RANKS
from host.rules.teams import members
from host.rules.view import View
from host.text import identity, tidy

FORMAT = 1

_MARK = "favhost-friends"
_PATIENCE = 2  # seconds to wait for another host's turn at the files
_DAMAGE = (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


@dataclass(frozen=True)
class _Record:
    deal: str  # tells the game again when it is resumed
    memory: Memory
    left_out: frozenset[str] = frozenset()  # hashes, which keep a forgotten name from coming back

    def without(self, names: Iterable[str]) -> "_Record":
        hashes, memory = self.left_out | set(map(_hashed, names)), self.memory
        everyone = {name for player in memory.names for name in (player, *members(player))}
        gone = [name for name in everyone if _hashed(name) in hashes]
        for name in gone:
            memory = memory.without(name)
        return _Record(self.deal, memory, self.left_out | set(map(_hashed, gone)))


def load_friends() -> Friends:
    return Friends(tuple(record.memory for _, record in _records()))


def file_of(view: View) -> Path | None:
    """Where a saved game was remembered, if it was."""
    return next((path for path, r in reversed([*_records()]) if r.deal == _deal(view)), None)


def remember(view: View, path: Path | None, forgotten: Iterable[str] = ()) -> Path:
    """In place of whatever `path` held of the same game. Raises OSError."""
    with _lock():
        path = path or _next_path()
        record = _Record(_deal(view), Memory.of(view))
        if earlier := _read(path):
            record = replace(record, left_out=earlier.left_out)
        _write(path, record.without(forgotten))
    return path


def forget(name: str) -> int:
    """Returns the number of games that they were in. Raises OSError."""
    with _lock():
        erased = [(path, r.without([name])) for path, r in _records() if r != r.without([name])]
        for path, record in erased:
            _write(path, record)
    return len(erased)


def unreadable() -> list[Path]:
    """Damaged, or from a newer release. They are left as they are."""
    return [path for path in _paths() if _read(path) is None]


def _paths() -> list[Path]:
    return sorted(folders.friends().glob("[0-9]" * 6 + ".json"))


def _next_path() -> Path:
    number = max((int(path.stem) for path in _paths()), default=0) + 1
    return folders.friends() / f"{number:06}.json"


def _records() -> Iterator[tuple[Path, _Record]]:
    return ((path, record) for path in _paths() if (record := _read(path)))


def _read(path: Path) -> _Record | None:
    try:
        kept = json.loads(path.read_bytes())
        if kept[_MARK] != FORMAT:
            raise ValueError("it is from another release")
        return _Record(str(kept["deal"]), _memory(kept), frozenset(map(str, kept["left_out"])))
    except _DAMAGE as error:
        logging.getLogger(__name__).info("Cannot read %s: %s", path, type(error).__name__)
        return None


def _memory(kept: dict[str, Any]) -> Memory:
    reads = (
        Read(tidy(r["reader"]), tidy(r["writer"]), int(r["right"]), max(1, int(r["choices"])))
        for r in kept["reads"]
    )
    answered = (
        Answered(
            tidy(a["writer"]),
            tidy(a["theme"]),
            {tidy(item): RANKS.index(rank) for item, rank in a["ranks"].items()},
        )
        for a in kept["answered"]
    )
    people, winners = (tuple(map(tidy, kept[key])) for key in ("people", "winners"))
    return Memory(people, bool(kept["finished"]), winners, tuple(reads), tuple(answered))


def _write(path: Path, record: _Record) -> None:
    kept = {_MARK: FORMAT, "deal": record.deal, "left_out": sorted(record.left_out)}
    draft = path.with_name("draft")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        json.dump(kept | asdict(record.memory), file)
    draft.replace(path)


def _lock() -> FileLock:
    folders.friends().mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(folders.friends() / "lock", timeout=_PATIENCE, mode=0o600)


def _deal(view: View) -> str:
    first = (hand for hand in view.all_hands if hand.round == 1)
    return _digest([(hand.theme, [card.item for card in hand.cards]) for hand in first])


def _hashed(name: str) -> str:
    return _digest(identity(name))


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]
