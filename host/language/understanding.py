"""Words into meaning. Every reading of the whole utterance competes, so none hides another."""

from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command
from host.language.candidates import NEAR_MISS, NO_READING, Candidate, Tier, candidate
from host.language.choosing import Context
from host.language.free_text.phrases import is_title_case, without_hesitations
from host.language.intents import READERS, VERBATIM, listened_for
from host.language.readers.choices import read_choice
from host.language.readers.ranks import read_ranks
from host.language.reading import Reading, Verdict
from host.language.second_opinion import Classifying, second_opinion
from host.language.similarity import is_telling
from host.language.utterance import Utterance
from host.text import tidy

_LONGEST_UTTERANCE = 800  # characters: six long titles
_LONGEST_MOVE = 60  # words
_LONGEST_TRY = 3  # words; anything longer that fits nothing is table talk
_LONGEST_BY_EAR = 5
_MOST_FILLERS = 4


def understand(context: Context, text: str, classifier: Classifying) -> Reading:
    lexicon = context.lexicon
    whole = lexicon.split(tidy(text)[:_LONGEST_UTTERANCE])
    said = without_hesitations(lexicon, whole) if len(whole) <= _LONGEST_MOVE else whole.cut(0, 0)
    if not said:
        return Reading()
    found, called = _by_template(context, said), _call(context, said)
    addressed = bool(called) and found.tier < Tier.TITLE and not _is_titled(context, said, called)
    if addressed:
        context = replace(context, expectation=replace(context.expectation, chatter=0))
        said = without_hesitations(lexicon, said.cut(called))
        found = _by_template(context, said) if said else NO_READING
    reading = second_opinion(context, classifier, said, found, addressed) if said else Reading()
    near_miss = not reading.options and (reading.near_miss or addressed)
    sound = lexicon.sound(said.words) if near_miss else ""
    return replace(reading, addressed=addressed, near_miss=near_miss, sound=sound)


def _by_template(context: Context, said: Utterance) -> Candidate:
    found = [*_candidates(context, said)] or [*_candidates(context, _retyped(context, said))]
    found = found or [*_candidates(context, _fluent(context, said))]
    found = found or [*_opening_answer(context, said)]
    unsure = not any(one.reading.verdict is Verdict.ACT for one in found)
    if unsure and context.expectation.ask is Ask.CARD and len(said) <= _LONGEST_BY_EAR:
        found = [*_candidates(replace(context, by_ear=True), said)] or found
    nothing = NEAR_MISS if _looks_like_a_try(context, said) else NO_READING
    return max(found, key=lambda c: (c.tier, c.score), default=nothing)


def _call(context: Context, said: Utterance) -> int:
    """How many of the first words call the host by name."""
    lexicon = context.lexicon
    greeting = said.opening(lexicon.phrases("greetings"))
    names = {*lexicon.phrases("host"), lexicon.split(context.expectation.host_name).words} - {()}
    heard = (said.words[greeting : greeting + len(name)] for name in names)
    called = (
        len(name)
        for name, words in zip(names, heard, strict=True)
        if lexicon.sound(words) == lexicon.sound(name)
    )
    return next((greeting + length for length in called), 0)


def _is_titled(context: Context, said: Utterance, called: int) -> bool:
    """Where any words may come, "Host Club" and "Host" may be among them."""
    unbroken = "," not in said.gap_after(called - 1) and is_title_case(said) and len(said) > called
    return context.expectation.ask.open_ended and unbroken


def _candidates(context: Context, said: Utterance) -> Iterator[Candidate]:
    intents = listened_for(context.expectation)
    matched = [name for name in intents if name in READERS]
    for core in _cores(context, said):
        names = matched if core is said else [name for name in matched if name not in VERBATIM]
        for match in context.templates.match(core, *names):
            if found := READERS[match.intent](context, match):
                yield found
        if "correct_rank" in intents and (found := read_ranks(context, core)):
            yield found
        if found := read_choice(context, core):
            yield found


def _opening_answer(context: Context, said: Utterance) -> Iterator[Candidate]:
    """A question with no other answers is answered by "no thanks, we have played before"."""
    if context.expectation.ask is Ask.YES_OR_NO:
        answers = (Command.YES, Command.NO)
        yield from (candidate(a) for a in answers if said.opening(context.lexicon.phrases(a)))


def _cores(context: Context, said: Utterance) -> Iterator[Utterance]:
    """The utterance itself, then with more and more of its fillers gone: any may be a title's."""
    lexicon = context.lexicon
    leading = lexicon.phrases("leading_fillers") | lexicon.phrases("hesitations")
    if context.expectation.choices:
        leading |= lexicon.phrases("no")
    for _ in range(_MOST_FILLERS):
        core = said
        while core:
            yield core
            ending = core.closing(lexicon.phrases("trailing_fillers"))
            if not ending or len(said) - len(core) >= _MOST_FILLERS:
                break
            core = core.cut(0, -ending)
        if not (opening := said.opening(leading)):
            return
        said = said.cut(opening)


def _fluent(context: Context, said: Utterance) -> Utterance:
    """With no hesitations in the middle either; or nothing, if it had none."""
    kept = [
        n for n, word in enumerate(said.words) if not context.lexicon.is_in("hesitations", word)
    ]
    places = kept if len(kept) < len(said) else []
    return Utterance(
        said.source, tuple(said.words[n] for n in places), tuple(said.spans[n] for n in places)
    )


def _retyped(context: Context, said: Utterance) -> Utterance:
    """With swapped and doubled letters put right, in the templates' own words."""
    vocabulary = context.templates.vocabulary

    def mended(word: str) -> str:
        if word in vocabulary or len(word) < 4:
            return word
        near = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=1)
        return min((known for known, _, _ in near if set(known) == set(word)), default=word)

    words = tuple(map(mended, said.words)) if len(said) <= _LONGEST_TRY else said.words
    return said.cut(0, 0) if words == said.words else Utterance(said.source, words, said.spans)


def _looks_like_a_try(context: Context, said: Utterance) -> bool:
    if context.expectation.ask.free_talk:
        return False
    kinds = ("vetoes", "pronouns", "leading_fillers", "no", "backchannels", "reactions")
    chatty = any(context.lexicon.is_in(kind, word) for kind in kinds for word in said.words)
    chatty |= not is_telling(context.lexicon, said.words) and not said.written.isdecimal()
    return len(said) <= _LONGEST_TRY and not chatty
