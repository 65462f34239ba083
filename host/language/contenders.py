"""The meanings that a recogniser's hypotheses put forward, and the cues for believing each."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from rapidfuzz import fuzz

from host.dialogue.meanings import Command, Meaning, PlayCard, SayRanks
from host.evidence import Evidence, Hypothesis, Shape, Source
from host.language.choosing import Context
from host.language.reading import Reading, Verdict
from host.language.similarity import SHORT
from host.language.spotter import Spotter
from host.language.trust import Cues
from host.language.utterance import Words
from host.rules.cards import HAND_SIZE

Read = Callable[[str], Reading]

_SECONDS_A_WORD, _SECONDS_A_LETTER = 0.15, 0.06  # of unhurried speech
_WITH_CUES = 6.0  # a listed phrase has more to be judged by, unless it fits far worse
_WIDEST_LEAD, _WIDEST_GAIN = 8.0, 10.0
_OF_THE_PRIOR = 0.6
_QUOTED = 80  # of 100
# The spotter's chance of a word. One that was not asked for must be plain to hear.
PLAINLY_SPOTTED, _WORTH_A_HEARING, _FAINTEST = 0.5, 0.05, 0.001


@dataclass(frozen=True)
class Contender:
    hypothesis: Hypothesis
    reading: Reading
    kind: str  # which set of weights applies
    cues: Cues

    @property
    def meaning(self) -> Meaning:
        return self.reading.options[0]


def contenders(
    evidence: Evidence, context: Context, read: Read, spotter: Spotter
) -> list[Contender]:
    """One for each meaning."""
    heard = [h for h in evidence.hypotheses if h.source is not Source.DICTATED]
    chances = spotter.chances(evidence.sketch)
    by_meaning: dict[Meaning, list[Hypothesis]] = {}
    for hypothesis in heard:
        for meaning in read(hypothesis.text).options[:1]:
            by_meaning.setdefault(meaning, []).append(hypothesis)
    found = []
    for group in by_meaning.values():
        best = _spokesman(group, read)
        if _is_only_mentioned(best, heard, context, read):
            continue
        reading = read(best.text)
        backers = [h for h in group if read(h.text).verdict is reading.verdict]
        cues = {
            "bias": 1.0,
            "plain_is_near": heard[0] in group and heard[0] not in backers,
            "plain_is_part": _is_part_of_its_title(heard[0].text, reading.options[0], context),
            **best.cues,
            **dict(_gains(best, heard)),
            **dict(_wording(reading, context)),
            **dict(_spotting(context.lexicon.spoken(best.text), chances)),
            **dict(_scores(best, backers, heard)),
            **dict(_fit_to_the_sound(best, heard[0], evidence.shape, context)),
        }
        kind = _kind(best, reading.options[0], heard[0] in backers, context)
        found.append(Contender(best, reading, kind, cues))
    for word, chance in chances.items():
        reading = read(word) if chance >= _WORTH_A_HEARING else Reading()
        if reading.verdict is not Verdict.ACT or reading.options[0] in by_meaning:
            continue
        if chance > PLAINLY_SPOTTED or reading.options[0] in context.expectation.likely_answers:
            cues = dict([("bias", 1.0), *_wording(reading, context), *_spotting(word, chances)])
            found.append(Contender(Hypothesis(word, Source.SPOTTED), reading, "spotted", cues))
    return found


def _spokesman(group: list[Hypothesis], read: Read) -> Hypothesis:
    """A true title says it better than a near miss, but no sentence is cut down to its title."""
    whole = group
    for plain in (h for h in group if h.source is Source.PLAIN):
        share = 1 if read(plain.text).verdict is Verdict.ACT else 2
        whole = [h for h in group if share * len(h.text.split()) >= len(plain.text.split())]
    return max(whole, key=lambda h: (read(h.text).verdict, h.score + _WITH_CUES * bool(h.cues)))


def _kind(one: Hypothesis, meaning: Meaning, heard_plainly: bool, context: Context) -> str:
    if "ending" in one.cues:
        return "series" if _is_several(meaning) else "stem"
    if one.cues and isinstance(meaning, PlayCard):
        return "syllable" if context.lexicon.is_one_syllable(one.text) else "card"
    if one.cues:
        return "rank" if isinstance(meaning, SayRanks) else "phrase"
    if not heard_plainly:
        return "guided"
    return "sentence" if len(context.lexicon.split(one.text).words) > 1 else "plain"


def _is_several(meaning: Meaning) -> bool:
    return isinstance(meaning, SayRanks) and len(meaning.claims) > 1


def _wording(reading: Reading, context: Context) -> Iterator[tuple[str, float]]:
    meaning = reading.options[0]
    yield "wording_sure", reading.verdict is Verdict.ACT
    yield "by_template", reading.certainty == 1
    answers = context.expectation.likely_answers
    yield "unasked_command", meaning not in answers and isinstance(meaning, Command)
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
    yield "score", one.score if one.cues else one.score / (1 + len(one.text.split()))
    yield "sure", math.exp(min(0, one.score) / 3)
    yield "behind", min(0, one.score - plain.score)
    yield "lead", max(-_WIDEST_LEAD, min(_WIDEST_LEAD, max(h.score for h in backers) - rival))
    yield "plain_agrees", plain in backers
    yield "guided_agrees", any(h.source is Source.GUIDED for h in backers)


def _gains(one: Hypothesis, heard: list[Hypothesis]) -> Iterator[tuple[str, float]]:
    """How much of a listed phrase's score is owed to the sound, and not to its being common."""
    if "prior" in one.cues:
        owed = {h: h.score - _OF_THE_PRIOR * h.cues["prior"] for h in heard if "prior" in h.cues}
        lead = owed.pop(one) - max(owed.values(), default=-_WIDEST_LEAD)
        yield "gain", max(0, min(_WIDEST_GAIN, one.score - one.cues["prior"]))
        yield "gain_lead", max(-_WIDEST_LEAD, min(_WIDEST_LEAD, lead))


def _fit_to_the_sound(
    one: Hypothesis, plain: Hypothesis, shape: Shape, context: Context
) -> Iterator[tuple[str, float]]:
    letters = _letters(context.lexicon.split(one.text).words)
    stretch = math.log(max(shape.seconds, 0.01) / (_SECONDS_A_WORD + _SECONDS_A_LETTER * letters))
    clean, behind = min(max(0, shape.contrast - 15), 20) / 20, min(0, one.score - plain.score)
    yield "too_short", max(0, -stretch) * clean  # noise hides syllables
    yield "clean_behind", clean * behind
    yield "brief_behind", math.exp(-letters / 4) * behind  # a short word has little to get wrong


def _is_only_mentioned(
    one: Hypothesis, heard: list[Hypothesis], context: Context, read: Read
) -> bool:
    """A long title scores well even inside a remark about it, so the other words get a veto."""
    meaning, split = read(one.text).options[0], context.lexicon.split
    if one.cues and _is_several(meaning):
        return False
    part = split(meaning.card.item if isinstance(meaning, PlayCard) and not one.cues else one.text)
    return meaning not in read(heard[0].text).options[:1] and any(
        _quotes(split(other.text).words, part.words)
        for other in heard
        if other.source in (Source.PLAIN, Source.GUIDED)
        and meaning not in read(other.text).options[:1]
        if other.score > one.score or not one.cues or read(other.text).verdict is Verdict.ACT
    )


def _quotes(words: Words, part: Words) -> bool:
    wanted, count = "".join(part), len(words)
    runs = (words[i:j] for i in range(count) for j in range(i + 1, count + 1) if j - i < count)
    longer = _letters(words) > len(wanted) + 1
    enough = _QUOTED if len(wanted) > SHORT else 100  # "there is" does not quote "three"
    return longer and any(fuzz.ratio("".join(run), wanted) >= enough for run in runs)


def _letters(words: Words) -> int:
    return sum(map(len, words))
