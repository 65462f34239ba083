"""Telling the table how to join by phone."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue.lines import Line, line
from host.dialogue.state import Reply, State, remark, say


def invite(state: State) -> Reply:
    if state.invitation is None:
        return remark(replace(state, wants_phones=True))
    return say(state, *directions(state))


def directions(state: State) -> Iterator[Line]:
    if state.invitation:
        yield line(
            "phones.invitation", address=state.invitation.address, code=state.invitation.code
        )
