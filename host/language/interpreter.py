"""The one interpreter: evidence and an expectation in, a reading out, typed or spoken."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from host.dialogue.expectation import CHATTING, MOST_CHATTER
from host.dialogue.meanings import Command, Meaning, PlayCard, SayRanks
from host.evidence import Evidence, Hypothesis, Source
from host.language.choosing import Context
from host.language.contenders import PLAINLY_SPOTTED, Contender, Read, contenders
from host.language.reading import Reading, Verdict
from host.language.trust import Trust

# What it costs to be wrong. A wrong move is about as bad as six questions, and a needless question
# as a quarter of a missed move, or worse than one where the table is talking among itself.
ACT = 0.85
ACT_ON_A_RANK = 0.7  # which is echoed, and gets a second look if a later one clashes with it
ACT_ON_A_YES = 0.6  # which only adds to the evidence that the host asked about
ACT_AMID_TALK = 0.92
ACT_ON_A_SYLLABLE = 0.97  # that the plain transcript lacks: hints make any syllable into a card
ASK = 0.2
ASK_AMID_TALK = 0.6
# These two are for what the plain transcript has no trace of. In quiet, a real move leaves one.
ASK_IN_QUIET = 0.4
ASK_DEEP_IN_TALK = 0.85

_CLEAR_OF_NOISE = 25  # dB


@dataclass(frozen=True)
class Heard:
    text: str = ""
    reading: Reading = Reading()  # noqa: RUF009
    replaces: bool = False  # the last thing heard, whose speaker had not finished


def interpret(evidence: Evidence, context: Context, trust: Trust, read: Read) -> Heard:
    """`read` gives the reading of some words, were they certain."""
    if not evidence.hypotheses:
        return Heard()
    first, *others = evidence.hypotheses
    as_heard = Heard(first.text, read(first.text))
    if first.source is Source.TYPED:
        return as_heard
    if context.expectation.ask.open_ended:  # whatever it is, the host says it back
        return as_heard if as_heard.reading.options else _guess(others, read) or as_heard
    dictated = [hypothesis for hypothesis in others if hypothesis.source is Source.DICTATED]
    best, certainty = likeliest(contenders(evidence, context, read, trust.spotter), trust)
    if best is None or certainty < _enough_to_ask(best, evidence, context, trust):
        unheard = replace(as_heard.reading, verdict=Verdict.IGNORE, options=())
        return _guess(dictated, read) or Heard(first.text, unheard)
    text = _best_wording(best, first, dictated, read)
    may_act = trust.calibrated or _is_safe(best.meaning, context)
    sure = may_act and certainty >= _enough_to_act(best, context, trust)
    verdict = min(read(text).verdict, Verdict.ACT if sure else Verdict.CONFIRM)
    return Heard(
        text, replace(read(text), verdict=verdict, certainty=certainty * read(text).certainty)
    )


def likeliest(rivals: Sequence[Contender], trust: Trust) -> tuple[Contender | None, float]:
    """They compete with each other, and with "none of these"."""
    odds = [math.exp(min(50, trust.log_odds(rival.kind, rival.cues))) for rival in rivals]
    return (rivals[odds.index(max(odds))], max(odds) / (1 + sum(odds))) if odds else (None, 0)


def sequel(context: Context, move: Heard, rest: Heard, whole: Heard, unbroken: bool) -> Heard:
    """What to make of speech that came straight after a move, and so may be the rest of it."""
    lexicon, meant = context.lexicon, rest.reading.options[:1]
    is_sure = rest.reading.verdict is Verdict.ACT
    is_answer = is_sure and meant[0] in context.expectation.likely_answers
    if whole.reading.options[:1] == move.reading.options[:1]:
        return rest if is_answer else Heard()
    after = lexicon.split(whole.text).cut(len(lexicon.split(move.text)))
    links = lexicon.phrases("continuations")
    linked = after.opening(links) or lexicon.split(rest.text).opening(links)
    goes_on = unbroken or (not is_sure and (linked or whole.reading.verdict is Verdict.ACT))
    return replace(whole, replaces=True) if goes_on else rest


def _enough_to_ask(best: Contender, evidence: Evidence, context: Context, trust: Trust) -> float:
    expectation = context.expectation
    is_hinted = _is_hinted(best, trust) and not best.cues.get("plain_is_near")
    if expectation.chatter >= MOST_CHATTER and is_hinted:
        return ASK_DEEP_IN_TALK
    if expectation.chatter >= CHATTING or expectation.ask.free_talk:
        return ASK_AMID_TALK
    is_clear = evidence.shape.contrast >= _CLEAR_OF_NOISE
    return ASK_IN_QUIET if is_clear and is_hinted else ASK


def _enough_to_act(best: Contender, context: Context, trust: Trust) -> float:
    meaning, expectation, is_hinted = best.meaning, context.expectation, _is_hinted(best, trust)
    is_short = context.lexicon.is_one_syllable(best.hypothesis.text)
    if is_hinted and is_short and isinstance(meaning, PlayCard):
        return ACT_ON_A_SYLLABLE
    is_chatting = expectation.chatter >= CHATTING
    # Amid talk, only a firm yes is read as one.
    if expectation.choices and meaning is Command.YES and not (is_chatting and is_hinted):
        return ACT_ON_A_YES
    if is_chatting:
        return ACT_AMID_TALK
    is_rank = isinstance(meaning, SayRanks) and meaning in expectation.likely_answers
    return ACT_ON_A_RANK if is_rank else ACT


def _is_hinted(best: Contender, trust: Trust) -> bool:
    """Rather than plain to hear. With no calibration, there is no telling how much that matters."""
    spotted = best.cues.get("spotted_sure", 0) > PLAINLY_SPOTTED
    return trust.calibrated and not (spotted or best.cues.get("plain_agrees"))


def _best_wording(
    best: Contender, plain: Hypothesis, dictated: list[Hypothesis], read: Read
) -> str:
    options = read(plain.text).options
    if len(options) > 1 and best.meaning in options:
        return plain.text  # hints would finish "Troll" as one title, where the host has to ask
    for hypothesis in dictated:  # "change card three to Azul"
        meant = read(hypothesis.text).options[:1]
        if meant and type(meant[0]) is type(best.meaning) and not best.hypothesis.cues:
            return hypothesis.text
    return best.hypothesis.text


def _guess(hypotheses: Sequence[Hypothesis], read: Read) -> Heard | None:
    """A second opinion is never worth more than a question."""
    for hypothesis in hypotheses:
        if (reading := read(hypothesis.text)).options:
            return Heard(hypothesis.text, replace(reading, verdict=Verdict.CONFIRM, certainty=ASK))
    return None


def _is_safe(meaning: Meaning, context: Context) -> bool:
    """With no calibration there must still be a way to say yes, and to go on."""
    return isinstance(meaning, Command) or meaning in context.expectation.choices
