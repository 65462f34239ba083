"""The meanings that a recogniser's hypotheses put forward, and the cues for believing each."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command, Meaning, PlayCard
from host.evidence import Evidence, Hypothesis, Source
from host.language.choosing import Context
from host.language.reading import Reading, Verdict
from host.language.similarity import similarity
from host.language.trust import Cues
from host.language.utterance import Words

Read = Callable[[str], Reading]

_SECONDS_A_WORD, _SECONDS_A_LETTER = 0.15, 0.06  # of unhurried speech
_QUOTED = 80  # of 100


@dataclass(frozen=True)
class Contender:
    hypothesis: Hypothesis
    reading: Reading
    kind: str  # which set of weights applies
    cues: Cues

    @property
    def meaning(self) -> Meaning:
        return self.reading.options[0]


def contenders(evidence: Evidence, context: Context, read: Read) -> list[Contender]:
    """One for each meaning."""
    heard = [h for h in evidence.hypotheses if h.source is not Source.DICTATED]
    by_meaning: dict[Meaning, list[Hypothesis]] = {}
    for hypothesis in heard:
        for meaning in read(hypothesis.text).options[:1]:
            by_meaning.setdefault(meaning, []).append(hypothesis)
    found = []
    for group in by_meaning.values():
        best = _spokesman(group, read)
        if _is_only_mentioned(best, heard, context, read):
            continue
        if best.cues:
            kind = "rank" if context.expectation.ask is Ask.RANK else "phrase"
        else:
            kind = "plain" if heard[0] in group else "guided"
        cues = {
            "alone": len(heard) == 1,
            "wording_sure": read(best.text).verdict is Verdict.ACT,
            **best.cues,
            **dict(_agreement(best, group, heard, context)),
            **dict(_fit_to_the_sound(best, evidence, context)),
            **dict(_likelihood(read(best.text).options[0], context)),
        }
        found.append(Contender(best, read(best.text), kind, cues))
    return found


def _spokesman(group: list[Hypothesis], read: Read) -> Hypothesis:
    """A true title says it better than a near miss, but no sentence is cut down to its title."""
    whole = group
    for plain in (h for h in group if h.source is Source.PLAIN):
        share = 1 if read(plain.text).verdict is Verdict.ACT else 2
        whole = [h for h in group if share * len(h.text.split()) >= len(plain.text.split())]
    return max(whole, key=lambda h: (read(h.text).verdict, bool(h.cues), h.score))


def _agreement(
    one: Hypothesis, group: list[Hypothesis], heard: list[Hypothesis], context: Context
) -> Iterator[tuple[str, float]]:
    plain, lexicon = heard[0], context.lexicon
    words, plain_words = lexicon.split(one.text).words, lexicon.split(plain.text).words
    agrees = plain in group
    yield "bias", 1
    yield "score", one.score if one.cues else one.score / (1 + len(words))
    yield "behind", min(0, one.score - plain.score)
    yield "plain_agrees", agrees
    yield "guided_agrees", any(h.source is Source.GUIDED for h in group)
    yield "resemblance", 0 if agrees else similarity(lexicon, plain_words, words) / 100
    # Some other word was plain to hear: "off", with a card called House.
    yield "plain_sure", 0 if agrees else math.exp(min(0, plain.score) / 2)
    yield "more_heard", max(0, math.log((3 + _letters(plain_words)) / (3 + _letters(words))))


def _is_only_mentioned(
    one: Hypothesis, heard: list[Hypothesis], context: Context, read: Read
) -> bool:
    """A long title scores well even inside a remark about it, so the other words get a veto."""
    meaning, split = read(one.text).options[0], context.lexicon.split
    part = split(meaning.card.item if isinstance(meaning, PlayCard) and not one.cues else one.text)
    return meaning not in read(heard[0].text).options[:1] and any(
        _quotes(split(other.text).words, part.words)
        for other in heard
        if other.source in (Source.PLAIN, Source.GUIDED)
        and meaning not in read(other.text).options[:1]
        if other.score > one.score or not one.cues or read(other.text).verdict is Verdict.ACT
    )


def _fit_to_the_sound(
    one: Hypothesis, evidence: Evidence, context: Context
) -> Iterator[tuple[str, float]]:
    letters, shape = _letters(context.lexicon.split(one.text).words), evidence.shape
    stretch = math.log(max(shape.seconds, 0.01) / (_SECONDS_A_WORD + _SECONDS_A_LETTER * letters))
    clean = min(max(0, shape.contrast - 15), 20) / 20
    yield "length", math.log(1 + letters)
    yield "too_long", max(0, stretch)
    yield "too_short", max(0, -stretch) * clean  # noise hides syllables
    yield "clean", clean
    yield "clean_behind", clean * min(0, one.score - evidence.hypotheses[0].score)
    yield "faint", max(0, 15 - shape.contrast)  # a mere swell in the crowd is no player


def _likelihood(meaning: Meaning, context: Context) -> Iterator[tuple[str, float]]:
    unasked = meaning not in context.expectation.likely_answers
    yield "unasked_command", unasked and isinstance(meaning, Command)
    yield "unasked_move", unasked and not isinstance(meaning, Command)


def _quotes(words: Words, part: Words) -> bool:
    wanted, count = "".join(part), len(words)
    runs = (words[i:j] for i in range(count) for j in range(i + 1, count + 1) if j - i < count)
    longer = _letters(words) > len(wanted) + 1
    return longer and any(fuzz.ratio("".join(run), wanted) >= _QUOTED for run in runs)


def _letters(words: Words) -> int:
    return sum(map(len, words))
