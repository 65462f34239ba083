"""From a label and the things that the sentence names, to meanings."""

from collections.abc import Callable, Mapping
from functools import partial

from host.dialogue.expectation import Ask
from host.dialogue.meanings import (
    AdjustScore,
    Arrival,
    AskAbout,
    ChooseLeader,
    Command,
    Departure,
    Meaning,
    ReadHand,
    Topic,
)
from host.language.free_text.names import as_name
from host.language.intents import listened_for
from host.language.natural import moves
from host.language.natural.moves import NOTHING, Found
from host.language.natural.parsed import Parsed
from host.language.readers.commands import COMMANDS

_READY_FOR = (Ask.NAMES, Ask.CHECK_NAMES, Ask.WRITING, Ask.NEXT)
_NAMED_LOOSELY = 70.0


def meanings_of(label: str, parsed: Parsed) -> Found:
    expectation = parsed.context.expectation
    if label in _READERS:
        return NOTHING if expectation.ask is Ask.PAUSED else _READERS[label](parsed)
    if label == "done" and expectation.ask not in _READY_FOR:
        return NOTHING
    is_objection = (
        label == "no" and len(parsed.said) >= moves.WORDS_TO_CORRECT and not expectation.choices
    )
    if is_objection and expectation.in_play and expectation.ask in (Ask.CARD, Ask.RANK):
        return (Command.UNDO,), False  # "wait, that's wrong"
    label = "next" if label == "resume" and expectation.ask is Ask.NEXT else label
    answers_no_question = (
        label in ("yes", "no") and COMMANDS[label] not in expectation.likely_answers
    )
    if label not in listened_for(expectation) or (answers_no_question and not expectation.offer):
        return NOTHING
    return (COMMANDS[label],), True


def _somebody(parsed: Parsed) -> str | None:
    """Also by a name that was misheard, for the host says whom it took it for."""
    names = (parsed.context.player(name, _NAMED_LOOSELY) for name in parsed.spans("name"))
    return moves.player_in(parsed) or next(filter(None, names), None)


def _ask(topic: Topic, parsed: Parsed) -> Found:
    expectation = parsed.context.expectation
    if expectation.ask in (Ask.NAMES, Ask.CHECK_NAMES):
        return NOTHING
    cards, _ = moves.card_in(
        parsed, expectation.in_play, expectation.cards, expectation.other_cards
    )
    card, player = next(iter(cards), None), moves.player_in(parsed)
    if topic is Topic.PLAYED and not (card or player):
        return [Command.WHAT_WAS_PLAYED], True
    return [AskAbout(topic, card, None if card else player)], True


def _about_somebody(meaning: Callable[[str], Meaning], parsed: Parsed) -> Found:
    player = _somebody(parsed)
    return ([meaning(player)], moves.player_in(parsed) is not None) if player else NOTHING


def _join(parsed: Parsed) -> Found:
    taken = {one.start for one in parsed.mentions}
    new = [name for name in parsed.spans("name") if parsed.said.place_of(name) not in taken]
    name = as_name(new[0]) if new else moves.player_in(parsed)
    return [Arrival(name)], True


def _leave(for_good: bool, parsed: Parsed) -> Found:
    return [Departure(_somebody(parsed), for_good)], True


_READERS: Mapping[str, Callable[[Parsed], Found]] = {
    "play": moves.play,
    "swap_card": moves.swap_card,
    "rank": moves.rank,
    "correct_rank": partial(moves.rank, correcting=True),
    "opinion": moves.opinion,
    "same_rank": moves.same_rank,
    "read_hand": lambda parsed: ([ReadHand(moves.player_in(parsed))], True),
    "what_was_played": partial(_ask, Topic.PLAYED),
    "ask_writer": partial(_ask, Topic.WRITER),
    "ask_rank": partial(_ask, Topic.RANK),
    "ask_theme": partial(_ask, Topic.THEME),
    "choose_leader": partial(_about_somebody, ChooseLeader),
    "give_point": partial(_about_somebody, lambda player: AdjustScore(player, 1)),
    "take_point": partial(_about_somebody, lambda player: AdjustScore(player, -1)),
    "join": _join,
    "leave": partial(_leave, True),
    "step_out": partial(_leave, False),
}
