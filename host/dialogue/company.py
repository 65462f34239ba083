"""Whom the host knows: the characters that it can play, and its friends from other games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from host.dialogue.characters import Character
from host.dialogue.friends import Friends
from host.dialogue.lines import Line
from host.dialogue.lore import Lore, Opinion
from host.dialogue.material import Likeness, nothing_alike


@dataclass(frozen=True)
class Company:
    cast: tuple[Character, ...] = field(default=(), repr=False)
    tastes: tuple[Opinion, ...] = field(default=(), repr=False)  # how things are generally liked
    likeness: Likeness = field(default=nothing_alike, repr=False, compare=False)
    friends: Friends = field(default_factory=Friends)
    invited: tuple[str, ...] = ()  # the characters that were asked for by name, the latest first
    introduced: frozenset[str] = frozenset()
    hints: Mapping[tuple[int, str], Line] = field(default_factory=dict)  # by round and author

    @cached_property
    def lore(self) -> Lore:
        return Lore.of(self.cast, (*self.tastes, *self.friends.opinions), self.likeness)
