"""A game is a seed and a list of accepted moves. Undo and resume are replays of that list."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any

from host.rules import moves, overruling, playing, preparing, roster
from host.rules.editions import SECOND, Edition
from host.rules.moves import Move
from host.rules.position import Position
from host.rules.refusals import IllegalMoveError, Refusal, require
from host.rules.view import View, public_view

_RULES: dict[type[Move], Callable[[Position, Any], Position]] = {
    moves.Seat: preparing.seat,
    moves.Rename: preparing.rename,
    moves.Lead: preparing.lead,
    moves.Begin: preparing.begin,
    moves.Reseat: roster.reseat,
    moves.DropTheme: preparing.drop_theme,
    moves.SetTheme: preparing.set_theme,
    moves.Draft: preparing.draft,
    moves.Approve: preparing.approve,
    moves.TakeDown: preparing.take_down,
    moves.Deal: preparing.deal,
    moves.Withdraw: preparing.withdraw,
    moves.Respell: preparing.respell,
    moves.TeachReading: preparing.teach_reading,
    moves.Proceed: playing.proceed,
    moves.Play: playing.play,
    moves.Exchange: playing.exchange,
    moves.Reveal: playing.reveal,
    moves.Join: roster.join,
    moves.Leave: roster.leave,
    moves.Amend: overruling.amend,
    moves.Award: overruling.award,
    moves.ThrowOut: overruling.throw_out,
    moves.Retake: overruling.retake,
    moves.Reverse: overruling.reverse,
    moves.Finish: overruling.finish,
}


@dataclass(frozen=True)
class Game:
    _position: Position = field(repr=False)
    moves: tuple[Move, ...] = field(default=(), repr=False)  # for the journal: they hold secrets

    @classmethod
    def new(cls, seed: int = 0, edition: Edition = SECOND, moves: Iterable[Move] = ()) -> "Game":
        return reduce(cls.after, moves, cls(Position(edition, seed)))

    @property
    def seed(self) -> int:
        return self._position.seed

    @cached_property
    def view(self) -> View:
        return public_view(self._position, self.moves)

    def after(self, move: Move) -> "Game":
        """The game with the move made. Raises IllegalMoveError, with the reason, if it is not."""
        return Game(_RULES[type(move)](self._position, move), (*self.moves, move))

    def undo(self) -> tuple["Game", Move]:
        """The game without the table's last move, and that move.

        What stand-ins have done since goes with it. Hands from files and phones stay.
        """
        position, history = self._position, self.view.history
        require(history, Refusal.NOTHING_TO_UNDO)
        last = history[-1]
        place = max(n for n, move in enumerate(self.moves) if move is last)
        if any(isinstance(move, moves.Play) for move in self.moves[place:]):
            require(not position.is_announced(position.tricks[-1]), Refusal.RANKS_ANNOUNCED)
        kept = (move for move in self.moves[place + 1 :] if not moves.is_by_stand_in(move))
        rest = (*self.moves[:place], *kept)
        try:
            return Game.new(position.seed, position.edition, rest), last
        except IllegalMoveError:
            raise IllegalMoveError(Refusal.NOTHING_TO_UNDO) from None
