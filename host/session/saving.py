"""Keeping the journal in step with the dialogue."""

from collections.abc import Callable

from host.dialogue.lines import Line, line
from host.dialogue.state import State
from host.errors import BadFileError
from host.storage import journal, saved_games
from host.storage.journal import GameInUseError, Journal, SavedGame


class Saver:
    def __init__(self, journal: Journal, last: SavedGame | None = None) -> None:
        self._journal = journal
        self._last = last
        self._game_number = 0
        self._pruned_for: int | None = None
        self._failing = False

    def save(self, state: State, note: Callable[[str], None]) -> list[Line]:
        """Returns what the table should be warned of. The game goes on regardless."""
        warnings = []
        if self._last and state.evening.resumed:
            warnings += self._resume(self._last)
            warnings += [line("journal_damaged")] if self._last.damaged else []
            warnings += [line("journal_partly_foreign")] if self._last.foreign else []
            self._last = None
        elif state.evening.game_number != self._game_number:
            self._journal.begin()
        self._game_number = state.evening.game_number
        try:
            self._journal.save(state.game)
        except OSError as error:
            if not self._failing:
                note(f"cannot save the game: {error}")
                warnings.append(line("not_saving"))
            self._failing = True
        else:
            self._failing = False
            if state.game.moves and self._pruned_for != self._game_number:
                self._pruned_for = self._game_number
                saved_games.prune(self._journal.folder)
        return warnings

    def honest(self, said: Line) -> Line:
        return line("goodbye.unsaved") if self._failing and said.key == "goodbye.saved" else said

    def _resume(self, saved: SavedGame) -> list[Line]:
        """Another host may have taken the game, or played on, since it was offered."""
        try:
            self._journal.begin(resuming=saved)
            if journal.load(saved.path).game.moves == saved.game.moves:
                return []
        except (GameInUseError, BadFileError):
            pass
        self._journal.begin()
        return [line("journal_taken")]
