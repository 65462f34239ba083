"""Forgetting a friend who asks for it."""

from host.dialogue.lines import line
from host.dialogue.meanings import Forget
from host.dialogue.state import Reply, State, say


def whom(state: State, meaning: Forget) -> str | None:
    """The host cannot tell voices apart, so "me" will do only for somebody who is alone."""
    here = state.view.present
    return meaning.name or (here[0] if len(here) == 1 else None)


def knows_whom(state: State, meaning: Forget) -> bool:
    name, view = whom(state, meaning), state.view
    is_known = name and (name in (*view.present, *view.left) or state.company.friends.knows(name))
    return state.evening.live and bool(is_known)


def forget(state: State, meaning: Forget) -> Reply:
    if not state.evening.live:
        return say(state, line("forgetting.in_a_script"))
    if not (name := whom(state, meaning)):
        return say(state, line("forgetting.whom"))
    if not knows_whom(state, meaning):
        return say(state, line("forgetting.unknown", name=name))
    forgetful = state.with_company(friends=state.company.friends.without(name))
    return say(forgetful, line("forgetting.done", name=name))
