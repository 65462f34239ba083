"""The meanings that a recogniser's hypotheses put forward, and the cues for believing each."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from rapidfuzz import fuzz

from host.dialogue.meanings import Command, Meaning, NoMeaning, PlayCard, Query, SayRanks, Scores
from host.evidence import Evidence, Hypothesis, Shape, Source
from host.language.context import Context
from host.language.hearing import key_words
from host.language.hearing.spotter import Spotter
from host.language.hearing.trust import Cues
from host.language.text.similarity import SHORT
from host.language.text.utterance import Words
from host.language.understanding import Understood
from host.rules.cards import HAND_SIZE

Read = Callable[[Hypothesis], Understood]

_TRANSCRIPTS = (Source.PLAIN, Source.PROMPTED)
_SECONDS_A_WORD, _SECONDS_A_LETTER = 0.15, 0.06  # of unhurried speech
_WITH_CUES = 6.0  # a listed phrase has more to be judged by, unless it fits far worse
_WIDEST_LEAD, _WIDEST_GAIN = 8.0, 10.0
_OF_THE_PRIOR = 0.6
_PUT_FORWARD, _SURE = 0.25, 0.8  # the chance of a meaning, given the words
_QUOTED = 80  # of 100
# The spotter's chance of a word. One that was not asked for must be plain to hear.
PLAINLY_SPOTTED, _WORTH_A_HEARING, _FAINTEST = 0.5, 0.05, 0.001


@dataclass(frozen=True)
class Candidate:
    hypothesis: Hypothesis
    meaning: Meaning
    kind: str  # which set of weights applies
    cues: Cues


def likely(scores: Scores) -> list[Meaning]:
    """The meanings that some words put forward, best first."""
    ranked = sorted(scores, key=lambda meaning: -scores[meaning])
    return [m for m in ranked if not isinstance(m, NoMeaning) and scores[m] >= _PUT_FORWARD]


def candidates(
    evidence: Evidence, context: Context, read: Read, spotter: Spotter
) -> list[Candidate]:
    """One for each meaning."""
    heard = [h for h in evidence.hypotheses if h.source is not Source.DICTATED]
    chances = spotter.chances(evidence.sketch)
    by_meaning: dict[Meaning, list[Hypothesis]] = {}
    for hypothesis in heard:
        for meaning in _meant(read(hypothesis)):
            by_meaning.setdefault(meaning, []).append(hypothesis)
    found = []
    for meaning, group in by_meaning.items():
        best = _spokesman(group, read)
        if _is_only_mentioned(best, meaning, heard, context, read):
            continue
        reading = read(best)
        backers = [h for h in group if _is_sure(read(h)) == _is_sure(reading)]
        cues = {
            "bias": 1.0,
            "plain_is_near": heard[0] in group and heard[0] not in backers,
            "plain_is_part": _is_part_of_its_title(heard[0].text, meaning, context),
            **best.cues,
            **dict(_gains(best, heard)),
            **dict(key_words.cues(best, meaning, context)),
            **dict(_wording(reading, context)),
            **dict(_spotting(context.lexicon.spoken(best.text), chances)),
            **dict(_scores(best, backers, heard)),
            **dict(_fit_to_the_sound(best, heard[0], evidence.shape, context)),
        }
        kind = _kind(best, meaning, heard[0] in backers, context)
        found.append(Candidate(best, meaning, kind, cues))
    for word in (word for word, chance in chances.items() if chance >= _WORTH_A_HEARING):
        reading = read(spotted := Hypothesis(word, Source.SPOTTED))
        if not _is_sure(reading) or (meaning := _meant(reading)[0]) in by_meaning:
            continue
        if chances[word] > PLAINLY_SPOTTED or meaning in context.expectation.likely_answers:
            cues = dict([("bias", 1.0), *_wording(reading, context), *_spotting(word, chances)])
            found.append(Candidate(spotted, meaning, "spotted", cues))
    return found


def _meant(reading: Understood) -> list[Meaning]:
    return likely(reading.scores)[:1]


def _is_sure(reading: Understood) -> bool:
    return any(reading.scores[meaning] >= _SURE for meaning in _meant(reading))


def _spokesman(group: list[Hypothesis], read: Read) -> Hypothesis:
    """A true title says it better than a near miss, but no sentence is cut down to its title."""
    whole = group
    for plain in (h for h in group if h.source in _TRANSCRIPTS):
        share = 1 if _is_sure(read(plain)) else 2
        whole = [h for h in group if share * len(h.text.split()) >= len(plain.text.split())]
    return max(whole, key=lambda h: (_is_sure(read(h)), h.score + _WITH_CUES * _is_listed(h)))


def _kind(one: Hypothesis, meaning: Meaning, heard_plainly: bool, context: Context) -> str:
    if _is_listed(one) and isinstance(meaning, PlayCard):
        return "syllable" if context.lexicon.is_one_syllable(one.text) else "card"
    if _is_listed(one):
        return "rank" if isinstance(meaning, SayRanks) else "phrase"
    if not heard_plainly:
        return "mended" if one.source is Source.MENDED else "guided"
    return "sentence" if len(context.lexicon.split(one.text).words) > 1 else "plain"


def _is_listed(one: Hypothesis) -> bool:
    """It is a phrase that has been scored on silence too."""
    return "prior" in one.cues


def _wording(reading: Understood, context: Context) -> Iterator[tuple[str, float]]:
    meaning = likely(reading.scores)[0]
    yield "wording_sure", _is_sure(reading)
    yield "by_template", reading.by_template
    yield "names_cards", isinstance(meaning, SayRanks) and any(c.card for c in meaning.claims)
    yield "several", isinstance(meaning, SayRanks) and len(meaning.claims) > 1
    answers = context.expectation.likely_answers
    yield "unasked_command", meaning not in answers and isinstance(meaning, Command | Query)
    yield "unasked_move", meaning not in answers and isinstance(meaning, PlayCard | SayRanks)
    # A hand plays each card and shows each rank once, so those that are left grow likelier.
    left = sum(type(answer) is type(meaning) for answer in answers) if meaning in answers else 0
    yield "few_left", math.log(HAND_SIZE / left) if left and not isinstance(meaning, Command) else 0


def _is_part_of_its_title(text: str, meaning: Meaning, context: Context) -> bool:
    split = context.lexicon.split
    title = split(meaning.card.item).words if isinstance(meaning, PlayCard) else ()
    return set() < set(split(text).words) < set(title)


def _spotting(said: str, chances: Mapping[str, float]) -> Iterator[tuple[str, float]]:
    yield "spotted_another", sum(chances[word] for word in chances if word not in said.split())
    if said in chances:
        yield "spottable", 1
        yield "spotted", math.log(chances[said] + _FAINTEST)
        yield "spotted_sure", chances[said]
        yield "spotted_share", math.log(chances[said] / sum(chances.values()) + _FAINTEST)


def _scores(
    one: Hypothesis, backers: list[Hypothesis], heard: list[Hypothesis]
) -> Iterator[tuple[str, float]]:
    plain = heard[0]
    rival = max((h.score for h in heard if h not in backers), default=-math.inf)
    yield "alone", len(heard) == 1
    yield "score", one.score if _is_listed(one) else one.score / (1 + len(one.text.split()))
    yield "sure", math.exp(min(0, one.score) / 3)
    yield "behind", min(0, one.score - plain.score)
    yield "lead", max(-_WIDEST_LEAD, min(_WIDEST_LEAD, max(h.score for h in backers) - rival))
    yield "plain_agrees", plain in backers
    yield "guided_agrees", any(h.source is Source.GUIDED for h in backers)


def _gains(one: Hypothesis, heard: list[Hypothesis]) -> Iterator[tuple[str, float]]:
    """How much of a listed phrase's score is owed to the sound, and not to its being common."""
    if _is_listed(one):
        owed = {h: h.score - _OF_THE_PRIOR * h.cues["prior"] for h in heard if _is_listed(h)}
        lead = owed.pop(one) - max(owed.values(), default=-_WIDEST_LEAD)
        yield "gain", max(0, min(_WIDEST_GAIN, one.score - one.cues["prior"]))
        yield "gain_lead", max(-_WIDEST_LEAD, min(_WIDEST_LEAD, lead))


def _fit_to_the_sound(
    one: Hypothesis, plain: Hypothesis, shape: Shape, context: Context
) -> Iterator[tuple[str, float]]:
    letters = _letters(context.lexicon.split(one.text).words)
    stretch = math.log(max(shape.seconds, 0.01) / (_SECONDS_A_WORD + _SECONDS_A_LETTER * letters))
    clean, behind = min(max(0, shape.contrast - 15), 20) / 20, min(0, one.score - plain.score)
    yield "clean", clean
    yield "too_short", max(0, -stretch) * clean  # noise hides syllables
    yield "clean_behind", clean * behind
    yield "brief_behind", math.exp(-letters / 4) * behind  # a short word has little to get wrong


def _is_only_mentioned(
    one: Hypothesis, meaning: Meaning, heard: list[Hypothesis], context: Context, read: Read
) -> bool:
    """A long title scores well even inside a remark about it, so the other words get a veto."""
    split, is_listed = context.lexicon.split, _is_listed(one)
    part = split(meaning.card.item if isinstance(meaning, PlayCard) and not is_listed else one.text)
    return meaning not in _meant(read(heard[0])) and any(
        _quotes(split(other.text).words, part.words)
        for other in heard
        if other.source in (Source.PLAIN, Source.GUIDED) and meaning not in _meant(read(other))
        if other.score > one.score or not is_listed or _is_sure(read(other))
    )


def _quotes(words: Words, part: Words) -> bool:
    wanted, count = "".join(part), len(words)
    runs = (words[i:j] for i in range(count) for j in range(i + 1, count + 1) if j - i < count)
    longer = _letters(words) > len(wanted) + 1
    enough = _QUOTED if len(wanted) > SHORT else 100  # "there is" does not quote "three"
    return longer and any(fuzz.ratio("".join(run), wanted) >= enough for run in runs)


def _letters(words: Words) -> int:
    return sum(map(len, words))
