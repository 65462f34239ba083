"""A game is a seed and a list of accepted moves. Undo and resume go by that list."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any

from host.rules import moves, naming, overruling, playing, preparing, roster, secrets
from host.rules.editions import SECOND, Edition
from host.rules.moves import Move
from host.rules.position import Position
from host.rules.refusals import IllegalMoveError, Refusal, require
from host.rules.view import View, public_view

_RULES: dict[type[Move], Callable[[Position, Any], Position]] = {
    moves.Seat: preparing.seat,
    moves.Rename: naming.rename,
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
    moves.Pause: playing.pause,
    moves.Close: playing.close,
}


@dataclass(frozen=True)
class Game:
    _position: Position = field(repr=False)
    moves: tuple[Move, ...] = field(default=(), repr=False)  # for the journal: they hold secrets
    _earlier: tuple[Position, ...] = field(default=(), repr=False, compare=False)  # one a move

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
        position = _RULES[type(move)](self._position, move)
        return Game(position, (*self.moves, move), (*self._earlier, self._position))

    def rewound(self, count: int) -> "Game":
        """The game as it stood after that many moves."""
        if count == len(self.moves):
            return self
        return Game(self._earlier[count], self.moves[:count], self._earlier[:count])

    def undo(self) -> tuple["Game", Move]:
        """The game without the table's last move, and that move.

        What stand-ins have done since goes with it. Hands from files and phones stay, and so does
        a pause. Nothing that gave a rank away can be undone.
        """
        places = (n for n in reversed(range(len(self.moves))) if moves.is_undoable(self.moves[n]))
        if (place := next(places, None)) is None:
            raise IllegalMoveError(Refusal.NOTHING_TO_UNDO)
        was_told, is_told = map(secrets.told_count, (self._earlier[place], self._position))
        require(was_told >= is_told, Refusal.RANKS_ANNOUNCED)
        later = (m for m in self.moves[place + 1 :] if not moves.is_by_stand_in(m))
        kept = (move for move in later if not isinstance(move, moves.Close))
        try:
            game = reduce(Game.after, kept, self.rewound(place))
        except IllegalMoveError:
            raise IllegalMoveError(Refusal.NOTHING_TO_UNDO) from None
        return game, self.moves[place]
