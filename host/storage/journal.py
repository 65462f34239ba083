"""Saved games: one file a game, a header line and then one line of JSON for each change."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from host import folders
from host.errors import BadFileError, HostError
from host.rules.editions import EDITIONS
from host.rules.game import Game
from host.rules.moves import Move
from host.rules.refusals import IllegalMoveError
from host.storage.migrations import FORMAT, migrated
from host.storage.move_records import UnknownMoveError, from_record, to_record

_MARK = "favhost-game"
_PATTERN = "*.jsonl"
# What decoding a line can raise, however it is damaged.
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, IndexError, RecursionError)


class OtherReleaseError(BadFileError):
    """A saved game that is sound, but not for this release to open."""


class GameInUseError(HostError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"another favhost is playing saved game {number_of(path)}. Stop that one first, "
            "or start a new game."
        )


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: Game
    damaged: bool  # beyond a torn last line, which only ever holds an unanswered move
    foreign: bool = False  # it goes on with a move that only another release allows


class Journal:
    """Keeps the game in hand on disk."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or folders.saved_games()
        self._path: Path | None = None
        self._written: Sequence[Move] | None = None  # None: the file must be written afresh
        self._lock: BaseFileLock | None = None

    def claim(self, path: Path) -> None:
        """Keep other hosts out of this game, and let go of any other. Raises GameInUseError."""
        lock = _lock_for(path)
        if self._lock and self._lock.lock_file == lock.lock_file:
            return
        self.close()
        try:
            lock.acquire()
        except Timeout:
            raise GameInUseError(path) from None
        except OSError:
            return  # where nothing can be written, no two hosts can mix their moves
        self._lock = lock

    def close(self) -> None:
        lock, self._lock = self._lock, None
        if lock:
            lock.release()

    def begin(self, resuming: SavedGame | None = None) -> None:
        """Turn to another game. A file that was not read whole is left as it is."""
        whole = resuming and not (resuming.damaged or resuming.foreign)
        self._path = self._written = None
        if resuming and whole:
            self.claim(resuming.path)
            self._path = resuming.path

    def save(self, game: Game) -> None:
        """Return once the game would survive a power cut. After an OSError, call it again later."""
        if game.moves == self._written or not (game.moves or self._written):
            return
        written, self._written = self._written, None
        if written is None or self._path is None:
            self._write_afresh(game)
        else:
            _write(self._path, os.O_APPEND, _change(written, game.moves))
        self._written = game.moves

    def _write_afresh(self, game: Game) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self._path = self._path or _next_path(self.folder)
        self.claim(path)
        header = {_MARK: FORMAT, "seed": game.seed, "edition": game.view.edition.name}
        changes = (_line({"keep": n, "moves": [to_record(m)]}) for n, m in enumerate(game.moves))
        draft = path.with_suffix(".part")
        try:
            _write(draft, os.O_CREAT | os.O_TRUNC, _line(header) + b"".join(changes))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        _sync_folder(self.folder)


def discard(path: Path) -> None:
    """Delete a saved game, unless a host is playing it."""
    with suppress(OSError), _lock_for(path) as lock:  # Timeout is an OSError
        path.unlink()
        Path(lock.lock_file).unlink()


def recent_themes(folder: Path | None = None) -> list[str]:
    """The themes chosen in the saved games, the latest last. Reads them without replaying."""
    themes: list[str] = []
    for path in reversed(newest_first(folder or folders.saved_games())):
        with suppress(OSError, *_DAMAGE):
            for line in path.read_bytes().splitlines():
                records = json.loads(line)["moves"] if b'"theme"' in line else ()
                themes += (str(record["theme"]) for record in records if "theme" in record)
    return themes


def load(path: Path) -> SavedGame:
    try:
        header, *lines = path.read_bytes().split(b"\n")
    except OSError as error:
        raise BadFileError(path, None, error.strerror or "cannot be read") from None
    game, format_ = _empty_game(path, header)
    for place, line in enumerate(lines):
        try:
            game = _changed(game, line, format_) if line.strip() else game
        except UnknownMoveError:
            return SavedGame(path, game, damaged=False, foreign=True)
        except IllegalMoveError:
            return SavedGame(path, game, damaged=format_ == FORMAT, foreign=format_ != FORMAT)
        except _DAMAGE:
            return SavedGame(path, game, damaged=place < len(lines) - 1)
    return SavedGame(path, game, damaged=False)


def _empty_game(path: Path, line: bytes) -> tuple[Game, int]:
    try:
        header = json.loads(line)
        if header[_MARK] > FORMAT:
            raise OtherReleaseError(path, 1, "saved by a newer favhost: upgrade to open it")
        format_ = range(1, FORMAT + 1).index(header[_MARK]) + 1
        return Game.new(int(header["seed"]), EDITIONS[header["edition"]]), format_
    except _DAMAGE:
        raise BadFileError(path, 1, "this saved game is damaged beyond use") from None


def _changed(game: Game, line: bytes, format_: int) -> Game:
    change = json.loads(line)
    keep = change["keep"]
    if keep not in range(len(game.moves) + 1):
        raise ValueError("a line is missing")
    game = game.rewound(keep)
    for record in change["moves"]:
        game = game.after(from_record(migrated(record, format_, game.seed)))
    return game


def _change(old: Sequence[Move], new: Sequence[Move]) -> bytes:
    """One line, so that a change is saved whole or not at all."""
    differences = (n for n, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    keep = next(differences, min(len(old), len(new)))
    return _line({"keep": keep, "moves": [to_record(move) for move in new[keep:]]})


def _line(content: object) -> bytes:
    return json.dumps(content).encode() + b"\n"


def _lock_for(path: Path) -> BaseFileLock:
    """The system lets go of it if the host dies."""
    locks = path.parent.with_name(f"{path.parent.name}-locks")
    return FileLock(locks / f"{path.stem}.lock", timeout=0, mode=0o600, thread_local=False)


def _write(path: Path, flags: int, content: bytes) -> None:
    with os.fdopen(os.open(path, os.O_WRONLY | flags, 0o600), "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # not every file system can
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _next_path(folder: Path) -> Path:
    """Numbered, since a Pi has no clock to trust; the process id keeps two hosts apart."""
    number = max(map(number_of, newest_first(folder)), default=0) + 1
    return folder / f"{number:06}-{time.strftime('%Y-%m-%d')}-{os.getpid()}.jsonl"


def number_of(path: Path) -> int:
    return int(path.name[:6])


def date_of(path: Path) -> str:
    return path.stem[7:17]


def newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob("[0-9]" * 6 + _PATTERN), reverse=True)
