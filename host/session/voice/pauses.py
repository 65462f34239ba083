"""How long a pause has to be before the host decodes, and before it takes the turn as over."""

from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import Command, Dictate, Meaning, PlayCard, Query, SayRanks
from host.dialogue.policy import Decision, Verdict
from host.recognition.endpointer import Segment

# All in seconds of pause.
_FIRST_LOOK = 0.09  # decoding runs while the host waits to see whether more is coming
_LATER_LOOK = 0.25
_COMPLETE = 0.28  # longer than the gaps inside one phrase
SAME_BREATH = 0.55  # speech that starts within this of a move may be the rest of it
_MAY_GO_ON = 0.5
END_OF_TALK = 0.6
_END_OF_DICTATION = 0.9
_END_OF_LIST = 1.1

_LATE = 0.5
_LULL = 2.0
NEARLY_LATE = 0.4  # the end of speech is known only to within a few frames

_SHORT_ANSWER = 1.6  # seconds of speech
_LONGEST_SENTENCE = 6.0
_QUICK_LOOKS = 3


def longest_answer(expectation: Expectation) -> float:
    """Speech that runs on for more seconds than this is not decoded as one piece."""
    if expectation.ask.open_ended:
        return 16.0
    if expectation.ask is Ask.RANK:
        return _LONGEST_SENTENCE + 1.5 * max(0, len(expectation.cards) - 1)
    return _LONGEST_SENTENCE


def pause_to_look(segment: Segment, expectation: Expectation, looks: int) -> float:
    """Talk has many small pauses, so each fruitless look makes the next one wait longer."""
    if looks >= _QUICK_LOOKS:
        return END_OF_TALK
    if expectation.ask.open_ended:
        return _LATER_LOOK if segment.seconds <= _SHORT_ANSWER else _MAY_GO_ON
    if looks or segment.masked or segment.seconds > _SHORT_ANSWER:
        return _LATER_LOOK
    return _FIRST_LOOK


def pause_to_end(segment: Segment, expectation: Expectation, decision: Decision | None) -> float:
    """With no decision yet, the longest that any could need."""
    if decision is None:
        return _END_OF_LIST if expectation.ask.open_ended else END_OF_TALK
    meaning = decision.options[0] if decision.options else None
    if isinstance(meaning, Dictate) and len(meaning.items) > 1:
        return _END_OF_LIST
    if expectation.ask.open_ended:
        return _MAY_GO_ON if isinstance(meaning, Command | Query) else _END_OF_DICTATION
    if meaning is None or decision.verdict is Verdict.IGNORE:
        return END_OF_TALK
    if _starts_a_count_or_a_verdict(meaning, expectation):
        return SAME_BREATH
    if decision.verdict is Verdict.CONFIRM or _invites_more(meaning, expectation):
        return _MAY_GO_ON
    # Noise hides the last soft syllable, so some of what seems a pause is still speech.
    return _COMPLETE + _FIRST_LOOK if segment.masked else _COMPLETE


def stays_open(decision: Decision) -> bool:
    """A move is answered before its breath is surely over, and taken back if that goes on."""
    move = decision.options[0] if decision.verdict is Verdict.ACT else None
    return isinstance(move, PlayCard | SayRanks) or move in (Command.YES, Command.NEXT)


def is_lone(silence_before: float, seconds: float) -> bool:
    """Talk flows on, whereas someone who is trying to be understood waits and tries again."""
    return silence_before >= _LULL and seconds <= _SHORT_ANSWER


def is_late(pause: float, expectation: Expectation, usual_decode_seconds: float) -> bool:
    """Whether to say that a reply is coming. A quick machine leaves the gaps in a list alone."""
    quick = _FIRST_LOOK + usual_decode_seconds <= _LATE
    return pause >= (_END_OF_LIST if expectation.ask.open_ended and quick else NEARLY_LATE)


def _starts_a_count_or_a_verdict(meaning: Meaning, expectation: Expectation) -> bool:
    if isinstance(meaning, SayRanks):
        return len(meaning.claims) == len(expectation.cards)
    return isinstance(meaning, PlayCard) and expectation.last_card


def _invites_more(meaning: Meaning, expectation: Expectation) -> bool:
    if isinstance(meaning, SayRanks):
        listing = len(meaning.claims) > 1 or any(c.card or c.player for c in meaning.claims)
        return listing and len(meaning.claims) < len(expectation.cards)
    return meaning is Command.NO  # "no, I said pretzels"
