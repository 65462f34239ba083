"""Words into scores over meanings. The reader and the templates each have a say."""

import re
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from host.dialogue import costs, requests
from host.dialogue.expectation import Ask
from host.dialogue.meanings import (
    AddPlayers,
    Arrival,
    Command,
    Dictate,
    Insist,
    Instead,
    Meaning,
    NoMeaning,
    OfferTheme,
    PlayCard,
    Query,
    RankClaim,
    SayRanks,
    Scores,
)
from host.language.context import DOUBTFUL, Context
from host.language.templates.intents import Wording
from host.language.templates.matching import Fit, best_fit
from host.language.text.similarity import SAME_SOUND
from host.language.text.utterance import Utterance
from host.rules.cards import HAND_SIZE
from host.text import identity, tidy

if TYPE_CHECKING:
    from host.language.model.reader import Reader

_LONGEST_UTTERANCE = 800  # characters: six long titles
_LONGEST_SENTENCE = 60  # words, for a template
_LONGEST_TRY = 3  # words; anything longer that fits nothing is talk
# A template's weight, against the reader's weight of one. It goes from the first number, where
# the reader sees nothing of its meaning, to the second, where the reader agrees.
_EXPLICIT, _BY_NAME, _USUAL, _NEARLY, _NOTHING = (12, 24), (7, 60), (7, 2), (0, 2), (0, 0)
_PLAUSIBLE = (1.5, 6)  # a plain list that just fills the hand, or speech that is much like a title
_A_DOUBT = (0.6, 1)  # such a list, where the reader counts otherwise
_FRAMED = (0, 4)  # free text after words that announce it
_NO_READER = (500, 500)
_SAID_AGAIN = 8  # what the odds of talk are divided by, for a line that is repeated to the host
_SURELY = 0.9  # talk, as laughter is, though its words are no words
_A_NOISE = re.compile(r"(\w\w)\1\1")  # one syllable, over and over
_PLACES = 5  # of the scores, so that no machine's last digits decide anything


@dataclass(frozen=True)
class Understood:
    scores: Scores = field(default_factory=lambda: {NoMeaning.TALK: 1.0})
    by_template: bool = False  # the likeliest meaning is also a template's


def understand(context: Context, text: str, reader: "Reader | None") -> Understood:
    lexicon, text = context.lexicon, tidy(text)
    said = lexicon.split(text[:_LONGEST_UTTERANCE])
    if not said or len(text) > _LONGEST_UTTERANCE:
        return Understood()
    if called := _call(context, said):
        if called == len(said):
            return Understood({Query("hello"): 1.0}, by_template=True)
        said = lexicon.split(text[said.spans[called][0] :])
    weights = _Weights(context)
    is_repeated = _is_said_again(context, said)
    in_quiet = replace(context, expectation=replace(context.expectation, turns=()))
    weights.add(
        reader.read(in_quiet if is_repeated else context, said) if reader else _unread(said)
    )
    is_surely_talk = context.expectation.ask.open_ended and weights.of(NoMeaning.TALK) > _SURELY
    fit = best_fit(context, said) if len(said) <= _LONGEST_SENTENCE else None
    if fit:
        # Where the reader has found free text too, it knows better where that begins and ends.
        rival = weights.leaning(type(fit.best)) if fit.has_free_text else None
        rival = None if rival == fit.best else rival
        own, agreeing = _weight(context, said, fit, rival) if reader else _NO_READER
        support = weights.of(fit.best) / fit.scores[fit.best]
        # Where the reader has picked out the title's own word, a looser match would only add doubt.
        if not (support > 1 and isinstance(fit.best, PlayCard) and fit.fixed_words):
            weights.add(fit.scores, own + (agreeing - own) * min(1, support))
    if reader and not is_surely_talk and _is_garbled(context, said, reader):
        unread = weights.take(NoMeaning.TALK) + weights.take(NoMeaning.UNCLEAR)
        is_free = fit and context.expectation.ask.open_ended
        weights.add(
            dict.fromkeys((fit.best, NoMeaning.TALK), 0.5) if fit and is_free else _unread(said),
            unread,
        )
    if fit and _is_a_lone_noun(context, said, fit):
        weights.add({}, weights.of(fit.best) * (1 / DOUBTFUL - 1))
    if called:
        weights.add({NoMeaning.UNKNOWN: 1.0}, weights.take(NoMeaning.TALK))
    elif is_repeated:
        weights.add({NoMeaning.TALK: 1.0}, weights.take(NoMeaning.TALK) / _SAID_AGAIN)
    return Understood(weights.scores(), bool(fit and weights.of(fit.best) == weights.most))


class _Weights:
    """Meanings that come to the same thing share one weight, under the likeliest of them."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._groups: defaultdict[Hashable, defaultdict[Meaning | NoMeaning, float]]
        self._groups = defaultdict(lambda: defaultdict(float))

    def add(self, scores: Scores, weight: float = 1.0) -> None:
        for meaning, chance in scores.items():
            self._groups[_gist(self._context, meaning)][meaning] += weight * chance
        unclear = weight * max(0, 1 - sum(scores.values()))
        self._groups[NoMeaning.UNCLEAR][NoMeaning.UNCLEAR] += unclear

    def of(self, meaning: Meaning | NoMeaning) -> float:
        return sum(self._groups.get(_gist(self._context, meaning), {}).values())

    def take(self, kind: NoMeaning) -> float:
        return sum(self._groups.pop(kind, {}).values())

    @property
    def most(self) -> float:
        return max(sum(group.values()) for group in self._groups.values())

    def leaning(self, kind: type) -> object:
        """The likeliest meaning of this kind, if the kind is likelier than not."""
        chances = {m: p for m, p in self.scores().items() if isinstance(m, kind)}
        return next(iter(chances)) if sum(chances.values()) > 0.5 else None

    def scores(self) -> Scores:
        sums = {max(g, key=g.__getitem__): sum(g.values()) for g in self._groups.values()}
        rounded = {m: round(weight / sum(sums.values()), _PLACES) for m, weight in sums.items()}
        return {m: rounded[m] for m in sorted(rounded, key=lambda m: -rounded[m]) if rounded[m]}


def _gist(context: Context, meaning: Meaning | NoMeaning) -> Hashable:
    asked = context.expectation

    def core(text: str) -> str:
        words = context.lexicon.split(text)
        return "".join(
            words.cut(words.opening(context.lexicon.phrases("articles"))).words or words.words
        )

    match meaning:
        case Command.INSIST if isinstance(asked.offer, Insist):
            return _gist(context, asked.offer.meant)
        case Command() if not (asked.choices or asked.offer or asked.held):
            return requests.row_for(meaning, asked.ask).handler
        case SayRanks((RankClaim(rank, card, player),)) if asked.ask is Ask.RANK and asked.cards:
            is_due = card in (None, asked.cards[0]) and player in (None, asked.cards[0].holder)
            return rank if is_due else meaning
        case Instead(PlayCard() as play):
            return Instead(play)
        case Arrival(str(name)):
            return AddPlayers((identity(name),))
        case AddPlayers(names):
            return AddPlayers(tuple(map(identity, names)))
        case Dictate(items):
            return Dictate(tuple(map(core, items)))
        case OfferTheme(theme):
            return OfferTheme(core(theme))
    return meaning


def _weight(context: Context, said: Utterance, fit: Fit, rival: object) -> tuple[float, float]:
    lexicon, best = context.lexicon, fit.best
    if fit.intent.wording is Wording.EXPLICIT and fit.chance > DOUBTFUL:
        return (0, _EXPLICIT[1]) if rival else _EXPLICIT
    is_number = len(said) == 1 and lexicon.is_in("number_words", said.words[0])
    if fit.fixed_words and (is_number or is_a_murmur(context, said)):
        return _NOTHING  # whom "yeah" or "two" is for depends on what came before
    if fit.intent.wording is Wording.LOOSE:
        if context.expectation.single and len(said) < _LONGEST_TRY and not fit.fixed_words:
            return _USUAL  # the host has just asked for this very name or card
        room = HAND_SIZE - len(context.expectation.cards)
        if isinstance(best, Dictate) and len(best.items) in (max(room, _LONGEST_TRY), HAND_SIZE):
            if isinstance(rival, Dictate):
                return _NEARLY if len(rival.items) == len(best.items) else _A_DOUBT
            return _PLAUSIBLE
        return _FRAMED if fit.fixed_words else _NOTHING
    is_a_question = requests.BY_NAME[fit.intent.request].cost == costs.ANSWER
    if rival or (any(mark in said.source for mark in "?!") and not is_a_question):
        return _NEARLY
    is_title = isinstance(best, PlayCard) and not fit.fixed_words and fit.chance == 1
    if is_title or said.words in lexicon.phrases("watchwords"):
        return _BY_NAME
    is_several = isinstance(best, SayRanks) and best.claims[1:]  # as "zero, it's a zero" seems
    if is_several and not context.expectation.tells_leftovers(best):
        words = (w for w in said.words if not lexicon.is_in("and", w))
        is_bare = said.source.isdecimal() or all(lexicon.is_in("number_words", w) for w in words)
        return _USUAL if is_bare and ". " not in said.source else _NEARLY
    is_exact = fit.chance > DOUBTFUL or fit.intent.request == "correct_rank"
    is_by_ear = context.by_ear and isinstance(best, PlayCard) and not fit.fixed_words
    return _USUAL if fit.whole and is_exact else _PLAUSIBLE if is_by_ear else _NEARLY


def is_a_murmur(context: Context, said: Utterance) -> bool:
    return all(context.lexicon.is_in("backchannels", word) for word in said.words)


def _unread(said: Utterance) -> Scores:
    return {NoMeaning.TALK: 0.5 if len(said) <= _LONGEST_TRY else 1.0}


def _is_a_lone_noun(context: Context, said: Utterance, fit: Fit) -> bool:
    """ "Snacks" is a theme, but "fruit" or "red wine" may be an offer to a friend."""
    is_plural = any(said.words[-1].endswith(end) for (end,) in context.lexicon.phrases("endings"))
    return fit.intent.name == "bare_theme" and len(said) < _LONGEST_TRY and not is_plural


def _is_garbled(context: Context, said: Utterance, reader: "Reader") -> bool:
    """A few words that are no words may well be a misheard answer, or an unusual name."""
    is_due = (
        context.expectation.ask in (Ask.CARD, Ask.RANK, Ask.NAMES, Ask.ITEMS)
        and len(said) <= _LONGEST_TRY
    )
    is_plain = any(reader.knows(word) or context.lexicon.is_everyday(word) for word in said.words)
    return is_due and not (is_plain or context.player(said) or _A_NOISE.search(said.source.lower()))


def _call(context: Context, said: Utterance) -> int:
    """How many of the first words call the host by name."""
    lexicon, asked = context.lexicon, context.expectation
    greeting = said.opening(lexicon.phrases("greetings"))
    names = {*lexicon.phrases("host"), lexicon.split(asked.host_name).words} - {()}
    for name in sorted(names):
        end = greeting + len(name)
        if lexicon.sound(said.words[greeting:end]) == lexicon.sound(name):
            card = context.card(said, asked.cards, numbers=False)
            runs_on = end < len(said) and "," not in said.gap_after(end - 1)
            is_titled = asked.ask.open_ended and runs_on and said.cut(end).written.istitle()
            return 0 if is_titled or (card and card.score >= SAME_SOUND) else min(end, len(said))
    return 0


def _is_said_again(context: Context, said: Utterance) -> bool:
    """People repeat themselves to a host that missed them. They also say "yeah" over and over."""
    lexicon, last = context.lexicon, context.expectation.turns[-1:]
    again = any(not turn.taken_up and lexicon.split(turn.text).words == said.words for turn in last)
    return again and not is_a_murmur(context, said)
