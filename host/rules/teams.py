"""Several people can share a seat, under their joined names."""

from collections.abc import Iterable

_AND = " & "


def team(names: Iterable[str]) -> str:
    return _AND.join(names)


def members(player: str) -> tuple[str, ...]:
    return tuple(player.split(_AND))
