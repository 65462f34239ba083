"""A recogniser's evidence into scores over meanings: what was said, times what that would mean."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from host.dialogue.events import Heard
from host.dialogue.meanings import Command, Meaning, NoMeaning, PlayCard, Query, Scores
from host.evidence import Evidence, Hypothesis, Source
from host.language.context import DOUBTFUL, Context
from host.language.hearing.candidates import PLAINLY_SPOTTED, Candidate, Read, candidates, likely
from host.language.hearing.odd_titles import or_an_odd_title
from host.language.hearing.trust import Trust
from host.text import identity

_ONE_PASS = 0.45  # at most: less likely than not, so that even a yes is not taken on it
_BOTH_PASSES = 0.97  # not fitted: high enough for any move, and short of what typing gets
# Hints make any syllable into a card, more often than calibration's trials can show.
_SYLLABLE_BEYOND_DOUBT, _SYLLABLE_AT_MOST = 0.95, 0.7
# In quiet, a real move leaves a trace in the plain transcript.
_CLEAR_OF_NOISE, _NO_TRACE_IN_QUIET = 25, 0.6  # dB, and what the chance is multiplied by
_CLEAR_REMARK = -4.0  # the log-probability of a plain transcript of other words
_CLEARLY, _RECALLED_CLEARLY = -3.0, 0.8  # a dictated card's fit, and the share that it then gets
# Cards with their ranks are often misheard in part, but seldom talk: enough for a question.
_A_ROLL_CALL = 0.7
_MISHEARD = 0.8  # where the plain transcript is a move but is wrong: the rest is talk
_GARBLED = 3.0  # of log-probability: a sentence this unlikely is wrong two times in three
_SECOND_THOUGHT = 0.4  # the most for a transcript that is tried when the first means nothing


def hear(evidence: Evidence, context: Context, trust: Trust, read: Read) -> Heard:
    *others, last = evidence.hypotheses
    if last.source is not Source.RECALLED:
        return _by_the_words(evidence, context, trust, read)
    heard = _by_the_words(replace(evidence, hypotheses=tuple(others)), context, trust, read)
    match likely(read(last).scores):
        case [PlayCard() as play, *_]:
            share = _RECALLED_CLEARLY if last.score > _CLEARLY else _SECOND_THOUGHT
            scores = {meaning: chance * (1 - share) for meaning, chance in heard.scores.items()}
            chance = scores.pop(play, 0) + share
            return Heard(
                last.respelt or last.text, scores | {replace(play, respelt=last.respelt): chance}
            )
    return heard


def _by_the_words(evidence: Evidence, context: Context, trust: Trust, read: Read) -> Heard:
    first, *others = evidence.hypotheses
    plain = read(first).scores
    if first.source is Source.TYPED:
        return Heard(first.text, plain)
    if context.expectation.ask.open_ended:  # whatever it is, the host says it back
        if first.source is Source.DICTATED:
            plain = or_an_odd_title(first, plain, context)
        return Heard(first.text, plain) if likely(plain) else _guess(first, others, read)
    dictated = [hypothesis for hypothesis in others if hypothesis.source is Source.DICTATED]
    found = candidates(evidence, context, read, trust.spotter)
    chances = _chances(found, evidence, context, trust, read)
    if dictated and max(chances, default=0) < _SECOND_THOUGHT / 2:
        return _guess(first, dictated, read)
    scores: defaultdict[Meaning | NoMeaning, float] = defaultdict(float)
    wordings = [_best_wording(one, first, dictated, read) for one in found]
    for wording, chance in zip(wordings, chances, strict=True):
        for meaning, share in read(wording).scores.items():
            scores[meaning] += chance * share
    for meaning, share in _none_of_these(first, plain).items():
        scores[meaning] += share * max(0, 1 - sum(chances))
    is_likely = max(chances, default=0) >= _SECOND_THOUGHT / 2
    return Heard(wordings[chances.index(max(chances))].text if is_likely else first.text, scores)


def _chances(
    found: Sequence[Candidate], evidence: Evidence, context: Context, trust: Trust, read: Read
) -> list[float]:
    """They compete with each other, and with "none of these"."""
    odds = [math.exp(min(50, trust.log_odds(one.kind, one.cues))) for one in found]
    chances = [each / (1 + sum(odds)) for each in odds]
    if not trust.calibrated:
        return _by_agreement(found, chances, evidence, context, read)
    if any(one.cues.get("several") and one.cues.get("names_cards") for one in found):
        chances = [each * max(1, _A_ROLL_CALL / sum(chances)) for each in chances]
    return [_tempered(*each, evidence) for each in zip(found, chances, strict=True)]


def _by_agreement(
    found: Sequence[Candidate],
    guesses: Sequence[float],
    evidence: Evidence,
    context: Context,
    read: Read,
) -> list[float]:
    """With no weights to go by, words are believed only if no pass has heard otherwise."""
    agreed = [
        bool(one.cues.get("plain_agrees") and (one.cues.get("guided_agrees") or evidence.clear))
        for one in found
    ]
    if any(agreed):
        return [_BOTH_PASSES * each / sum(agreed) for each in agreed]
    most = (_ONE_PASS / read(one.hypothesis).scores[one.meaning] for one in found)
    return [
        guess if _is_insisted_on(one, context) else min(guess, limit)
        for one, guess, limit in zip(found, guesses, most, strict=True)
    ]


def _is_insisted_on(one: Candidate, context: Context) -> bool:
    """A free pass may never hear somebody's yes, and there must still be a way to go on."""
    just_said = (identity(turn.text) for turn in context.expectation.turns[-1:])
    return isinstance(one.meaning, Command | Query) and identity(one.hypothesis.text) in just_said


def _tempered(one: Candidate, chance: float, evidence: Evidence) -> float:
    """Less is made of words that only hints have brought out."""
    if one.cues.get("spotted_sure", 0) > PLAINLY_SPOTTED or one.cues.get("plain_agrees"):
        return chance
    if one.kind == "syllable" and chance < _SYLLABLE_BEYOND_DOUBT:
        chance = min(chance, _SYLLABLE_AT_MOST)
    is_quiet = evidence.shape.contrast >= _CLEAR_OF_NOISE
    if not is_quiet or one.cues.get("plain_is_near"):
        return chance
    plain = evidence.hypotheses[0]
    is_a_remark = plain.source is Source.PLAIN and " " in plain.text and plain.score > _CLEAR_REMARK
    return chance * _NO_TRACE_IN_QUIET if is_a_remark or chance < DOUBTFUL else chance


def _none_of_these(first: Hypothesis, plain: Scores) -> Scores:
    meant = sum(chance for meaning, chance in plain.items() if not isinstance(meaning, NoMeaning))
    rest: dict[Meaning | NoMeaning, float] = {kind: plain.get(kind, 0.0) for kind in NoMeaning}
    rest[NoMeaning.UNCLEAR] += meant * _MISHEARD
    rest[NoMeaning.TALK] += meant * (1 - _MISHEARD)
    if first.source is Source.PROMPTED:  # a garbled remark reads like nothing that the host knows
        garbled = 1 - math.exp(first.score / _GARBLED)
        for kind in (NoMeaning.UNKNOWN, NoMeaning.UNCLEAR):
            rest[NoMeaning.TALK] += rest[kind] * garbled
            rest[kind] *= 1 - garbled
    return rest


def _best_wording(
    one: Candidate, plain: Hypothesis, dictated: list[Hypothesis], read: Read
) -> Hypothesis:
    options = [m for m in likely(read(plain).scores) if type(m) is type(one.meaning)]
    if len(options) > 1 and one.meaning in options:
        return plain  # hints would finish "Troll" as one title, where the host has to ask
    for hypothesis in dictated:  # "change card three to Azul"
        meant = likely(read(hypothesis).scores)[:1]
        if (
            meant
            and type(meant[0]) is type(one.meaning)
            and one.hypothesis.source is not Source.LISTED
        ):
            return hypothesis
    return one.hypothesis


def _guess(first: Hypothesis, others: Sequence[Hypothesis], read: Read) -> Heard:
    rest = _none_of_these(first, read(first).scores)
    for other in others:
        if meant := likely(read(other).scores):
            scores = {kind: chance * (1 - _SECOND_THOUGHT) for kind, chance in rest.items()}
            return Heard(other.text, scores | {meant[0]: _SECOND_THOUGHT})
    return Heard(first.text, rest)
