"""Choosing among the saved games: the one to offer, and those to keep."""

from collections.abc import Iterator
from pathlib import Path

from host import folders
from host.dialogue.handlers.evening import is_barely_begun
from host.errors import BadFileError, BadInputError
from host.rules.view import Phase
from host.storage import journal
from host.storage.journal import SavedGame

GAMES_KEPT = 20


def by_number(folder: Path | None = None) -> dict[int, Path]:
    """The newest first."""
    return {
        journal.number_of(path): path
        for path in journal.newest_first(folder or folders.saved_games())
    }


def numbered(number: int) -> SavedGame:
    if number not in (paths := by_number()):
        raise BadInputError(f"there is no saved game {number}; `favhost games` lists them")
    return journal.load(paths[number])


def latest(folder: Path | None = None) -> SavedGame | None:
    """The most recent, but one that was barely begun hides no unfinished game from before it.

    Raises BadFileError if nothing of the most recent is usable.
    """
    if not (paths := [*by_number(folder).values()]):
        return None
    saved, older = journal.load(paths[0]), paths[1:]
    if not is_barely_begun(saved.game.view):
        return saved
    played = next((game for game in _readable(older) if not is_barely_begun(game.game.view)), saved)
    return saved if played.game.view.phase is Phase.FINISHED else played


def prune(folder: Path | None = None) -> None:
    """Keep the latest games. Starts that came to nothing have only the room that is left over."""
    paths = [*by_number(folder).values()]
    if len(paths) <= GAMES_KEPT:
        return
    kept = sorted(paths, key=_came_to_nothing)[:GAMES_KEPT]
    for path in paths[1:]:
        if path not in kept:
            journal.discard(path)


def _came_to_nothing(path: Path) -> bool:
    try:
        if b'"move": "play"' in path.read_bytes():
            return False  # which saves replaying it
        saved = journal.load(path)
    except (OSError, BadFileError):
        return False
    return is_barely_begun(saved.game.view) and not (saved.damaged or saved.foreign)


def _readable(paths: list[Path]) -> Iterator[SavedGame]:
    for path in paths:
        try:
            yield journal.load(path)
        except BadFileError:
            continue
