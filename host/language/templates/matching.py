"""The template that a whole line fits best, and what the line then means."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from host.dialogue.meanings import Command, Meaning, NoMeaning, PlayCard, Scores
from host.language.context import Context
from host.language.templates import slots
from host.language.templates.choices import read_choice
from host.language.templates.intents import Intent, Wording, listened_for
from host.language.templates.ranks import RANK_INTENTS, read_ranks
from host.language.text.utterance import Utterance

_MOST_FILLERS = 4
_LONGEST_RETYPED = 3  # words
_ANSWER = Intent("choice", "yes", Wording.EXPLICIT)


@dataclass(frozen=True)
class Fit:
    intent: Intent
    scores: Scores
    fixed_words: int  # that are the template's own
    has_free_text: bool = False
    whole: bool = True  # no filler had to be left out

    @property
    def best(self) -> Meaning | NoMeaning:
        return max(self.scores, key=self.scores.__getitem__)

    @property
    def chance(self) -> float:
        """That the slots are rightly filled."""
        return sum(self.scores.values())


def best_fit(context: Context, said: Utterance) -> Fit | None:
    intents = [*listened_for(context.expectation)]
    found = [*_fits(context, said, intents)] or [*_fits(context, _retyped(context, said), intents)]
    return max(found, key=lambda fit: _precedence(context, fit), default=None)


def _precedence(context: Context, fit: Fit) -> tuple[float, ...]:
    """A yes to the host's question comes first, then a card that is called "Next", then "next"."""
    asked, best = context.expectation, fit.best
    answers = fit.intent is _ANSWER or (bool(asked.choices) and best in (Command.YES, Command.NO))
    is_title = isinstance(best, PlayCard) and best.card in asked.cards and fit.scores[best] == 1
    is_firm = fit.intent.wording is not Wording.LOOSE
    return answers, is_title, not fit.has_free_text, is_firm, fit.chance, fit.fixed_words, fit.whole


def _fits(context: Context, said: Utterance, intents: list[Intent]) -> Iterator[Fit]:
    by_name = {intent.name: intent for intent in intents}
    for core in _cores(context, said):
        found = []
        for match in context.templates.match(core, *(n for n in by_name if n not in RANK_INTENTS)):
            is_free = "text" in match.slots
            if core is said or match.fixed_words or not is_free:  # a filler may be a title's word
                scores = slots.meanings_in(context, by_name[match.intent], match)
                found.append(Fit(by_name[match.intent], scores, match.fixed_words, is_free))
        if claiming := [by_name[name] for name in RANK_INTENTS if name in by_name]:
            found.append(Fit(claiming[0], read_ranks(context, core), len(core)))
        if choice := read_choice(context, core):
            found.append(Fit(_ANSWER, {choice: 1.0}, len(core)))
        yield from (replace(fit, whole=core is said) for fit in found if fit.scores)


def _cores(context: Context, said: Utterance) -> Iterator[Utterance]:
    """The utterance itself, then with more and more of its fillers gone."""
    lexicon = context.lexicon
    leading = lexicon.phrases("leading_fillers") | lexicon.phrases("hesitations")
    trailing = lexicon.phrases("trailing_fillers") | lexicon.phrases("hesitations")
    if context.expectation.choices:
        leading |= lexicon.phrases("no")
    for _ in range(_MOST_FILLERS):
        core = said
        while core:
            yield core
            ending = core.closing(trailing)
            if not ending or len(said) - len(core) >= _MOST_FILLERS:
                break
            core = core.cut(0, -ending)
        if not (opening := said.opening(leading)):
            return
        said = said.cut(opening)


def _retyped(context: Context, said: Utterance) -> Utterance:
    """With swapped and doubled letters put right, in the templates' own words."""
    vocabulary = context.templates.vocabulary

    def mended(word: str) -> str:
        if word in vocabulary or len(word) < 4:
            return word
        near = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=1)
        return min((known for known, _, _ in near if set(known) == set(word)), default=word)

    words = tuple(map(mended, said.words)) if len(said) <= _LONGEST_RETYPED else said.words
    return said.cut(0, 0) if words == said.words else Utterance(said.source, words, said.spans)
