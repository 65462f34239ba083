"""A name that is part of another, as Jo is of Grandma Jo, may be the same person over again."""

from collections.abc import Iterator

from host.dialogue.meanings import AddPlayers, Arrival, Meaning
from host.dialogue.state import Renaming, State
from host.text import identity


def pair(state: State, meaning: Meaning) -> tuple[str, str] | None:
    """The earlier name and the new one."""
    return next(_pairs(state, _names(meaning)), None)


def are_in_doubt(state: State, meaning: Meaning) -> bool:
    return pair(state, meaning) is not None


def the_others(state: State, meaning: Meaning) -> AddPlayers | None:
    """Who is left to be seated, if the two are one person."""
    if not (found := pair(state, meaning)):
        return None
    names = tuple(name for name in _names(meaning) if name != found[1])
    return AddPlayers(names, getattr(meaning, "alike", ())) if names else None


def _names(meaning: Meaning) -> tuple[str, ...]:
    match meaning:
        case AddPlayers(names):
            return names
        case Arrival(str(name)):
            return (name,)
    return ()


def _pairs(state: State, names: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    # A script cannot answer a new question, and a nickname is meant to be like the name.
    if not state.evening.live or isinstance(state.exchange.aside, Renaming):
        return
    here = (*state.view.people, *state.view.waiting)
    known = set(map(identity, here))
    is_restated = len(names) > 1 and identity(names[0]) in known
    for place, name in enumerate(names):
        for earlier in names[:place] if is_restated else (*here, *names[:place]):
            one, other = ({*map(identity, each.split())} for each in (earlier, name))
            if identity(name) not in known and (one < other or other < one):
                yield earlier, name
