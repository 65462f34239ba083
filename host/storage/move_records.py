"""Moves as JSON. The names here, and the moves' field names, are part of the saved-game format."""

from dataclasses import MISSING, asdict, fields
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from host.rules import moves
from host.rules.moves import Move
from host.text import tidy

_TYPES: dict[str, type[Move]] = {
    "seat": moves.Seat,
    "rename": moves.Rename,
    "lead": moves.Lead,
    "begin": moves.Begin,
    "reseat": moves.Reseat,
    "drop_theme": moves.DropTheme,
    "theme": moves.SetTheme,
    "draft": moves.Draft,
    "approve": moves.Approve,
    "take_down": moves.TakeDown,
    "deal": moves.Deal,
    "withdraw": moves.Withdraw,
    "respell": moves.Respell,
    "reading": moves.TeachReading,
    "proceed": moves.Proceed,
    "play": moves.Play,
    "exchange": moves.Exchange,
    "reveal": moves.Reveal,
    "join": moves.Join,
    "leave": moves.Leave,
    "amend": moves.Amend,
    "award": moves.Award,
    "throw_out": moves.ThrowOut,
    "retake": moves.Retake,
    "reverse": moves.Reverse,
    "finish": moves.Finish,
    "pause": moves.Pause,
    "close": moves.Close,
}
_NAMES = {kind: name for name, kind in _TYPES.items()}
_hints = cache(get_type_hints)


class UnknownMoveError(Exception):
    """A sound record, of a move or with a field that only some other release has."""


def to_record(move: Move) -> dict[str, Any]:
    """A field that has its default is left out."""
    usual = {field.name: field.default for field in fields(move)}
    given = {name: value for name, value in asdict(move).items() if value != usual[name]}
    return {"move": _NAMES[type(move)], **given}


def from_record(record: dict[str, Any]) -> Move:
    """Raises KeyError or TypeError if the record is no move."""
    kind = _TYPES.get(_decode(str, record["move"]))
    if kind is None:
        raise UnknownMoveError
    move: Move = _decode(kind, record)
    if set(record) - {"move", *(field.name for field in fields(kind))}:
        raise UnknownMoveError
    return move


def _decode(kind: Any, value: Any) -> Any:
    if kind in (str, int, bool):
        if type(value) is not kind:
            raise TypeError(f"expected {kind.__name__}")
        return tidy(value) if kind is str else value
    if get_origin(kind) is tuple:
        return tuple(_decode(get_args(kind)[0], element) for element in value)
    if type(None) in get_args(kind):
        return None if value is None else _decode(get_args(kind)[0], value)
    hints = _hints(kind)
    names = (f.name for f in fields(kind) if f.default is MISSING or f.name in value)
    return kind(**{name: _decode(hints[name], value[name]) for name in names})
