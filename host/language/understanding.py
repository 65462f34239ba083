"""Words into meaning. Every reading of the whole utterance competes, so none hides another."""

from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command
from host.language.candidates import NEAR_MISS, Candidate, candidate
from host.language.choosing import Context
from host.language.intents import READERS, VERBATIM, listened_for
from host.language.lexicon import Lexicon
from host.language.readers.choices import read_choice
from host.language.readers.ranks import read_ranks
from host.language.reading import Reading
from host.language.utterance import Utterance
from host.text import tidy

_LONGEST_UTTERANCE = 800  # characters: six long titles
_LONGEST_MOVE = 60  # words
_LONGEST_TRY = 3  # words; anything longer that fits nothing is table talk
_MOST_FILLERS = 4


def understand(context: Context, text: str) -> Reading:
    lexicon = context.lexicon
    said = _without_hesitations(lexicon, lexicon.split(tidy(text)[:_LONGEST_UTTERANCE]))
    if not said or len(said) > _LONGEST_MOVE:
        return Reading()
    found = [*_candidates(context, said)] or [*_candidates(context, _retyped(context, said))]
    found = found or [*_opening_answer(context, said)]
    if not found and _looks_like_a_try(context, said):
        found = [NEAR_MISS]
    return max(found, key=lambda c: (c.tier, c.score)).reading if found else Reading()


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


def _without_hesitations(lexicon: Lexicon, said: Utterance) -> Utterance:
    """Those at the ends. "Uh huh", "ER" and "A-ha" are words, though."""

    def hesitates(place: int) -> bool:
        start, end = said.spans[place]
        attached = said.source[start - 1 : start] == "-"
        shouted = said.source[start:end].isupper()
        return lexicon.is_in("hesitations", said.words[place]) and not (attached or shouted)

    while said and hesitates(0) and not said.opening(lexicon.phrases("not_hesitations")):
        said = said.cut(1)
    while said and hesitates(-1):
        said = said.cut(0, -1)
    return said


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
    kinds = ("vetoes", "pronouns", "leading_fillers", "no")
    chatty = any(context.lexicon.is_in(kind, word) for kind in kinds for word in said.words)
    return len(said) <= _LONGEST_TRY and not chatty
