"""One language, loaded from its YAML: the only door into this package."""

import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from hassil.parser import ParseError

from host import folders
from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.lines import Line
from host.dialogue.material import PracticeHand, nothing_alike
from host.dialogue.meanings import Command, Meaning, PlayCard, Query, SayRanks
from host.errors import BadFileError
from host.evidence import Evidence, Hypothesis, Listening, Source
from host.language import files
from host.language.context import Context
from host.language.filling.hints import ThemeFinder
from host.language.hearing.candidates import Candidate, candidates
from host.language.hearing.scoring import hear
from host.language.hearing.spotter import Spotter
from host.language.hearing.trust import UNCALIBRATED, Trust, load_trust
from host.language.prompts import Prompts
from host.language.sentence import Sentence
from host.language.templates import grammar
from host.language.templates.intents import listened_for
from host.language.templates.sentences import Templates
from host.language.text.lexicon import Lexicon
from host.language.text.similarity import similarity
from host.language.understanding import Understood, understand
from host.rules.view import View

if TYPE_CHECKING:
    from host.language.model.reader import Reader

# The templates are enough for these.
_OUR_OWN_PHRASES = (Source.LISTED, Source.SPOTTED, Source.RECALLED)
_PRACTICE_RANKS = {1: (3, 1, 5), 2: (2, 0, 4), 3: (4, 2, 3)}  # of the cards in the prompts
_loading = threading.Lock()


def reader_folder(code: str) -> Path:
    return folders.shipped("models") / f"reader-{code}"


@cache
def _reader_for(code: str) -> "Reader | None":
    if not reader_folder(code).is_dir():
        return None
    from host.language.model.reader import Reader  # NumPy takes a moment to import

    return Reader(reader_folder(code))


class Language:
    def __init__(self, code: str, intents: Path, prompts: Path) -> None:
        self.code, self.intents = code, intents
        self._data = data = files.read_merged(intents)
        try:
            self.lexicon = Lexicon(code, data)
            self.templates = Templates(code, data)
            self._questions = {k: [*map(str, q)] for k, q in data.get("questions", {}).items()}
        except (AttributeError, TypeError, ValueError, re.error, ParseError) as error:
            raise BadFileError(intents, None, f"not laid out as a language: {error}") from None
        self.prompts = Prompts.load(prompts)
        self._understood = lru_cache(maxsize=64)(self._understand)
        self.listening = lru_cache(maxsize=4)(self._listening)

    @classmethod
    def load(cls, code: str = files.FALLBACK, root: Path | None = None) -> "Language":
        return cls(code, files.folder("intents", code, root), files.folder("prompts", code, root))

    @cached_property
    def trust(self) -> dict[str, Trust]:
        return load_trust(self.code)

    @property
    def reader(self) -> "Reader | None":
        """Loaded at the first line, if this language has one."""
        with _loading:
            return _reader_for(self.code)

    def likeness(self, text: str, others: Sequence[str], roughly: bool) -> list[float]:
        return (self.reader.likeness if self.reader else nothing_alike)(text, others, roughly)

    def warm_up(self) -> None:
        """Load now what would otherwise hold up the first answer."""
        self._read(Expectation.for_card(["Tea"]), Hypothesis("words", Source.PLAIN))

    def say_names_as(self, readings: Mapping[str, str]) -> None:
        """From now on, in what is said and in what is listened for."""
        if readings != self.lexicon.taught:
            self.lexicon = Lexicon(self.code, self._data, readings)
            self._understood.cache_clear()
            self.listening.cache_clear()

    def understand(self, text: str, expectation: Expectation) -> Heard:
        return self.interpret(Evidence.typed(text), expectation)

    def interpret(self, evidence: Evidence, expectation: Expectation) -> Heard:
        if not evidence.hypotheses:
            return Heard()
        trust = self.trust.get(evidence.model, UNCALIBRATED) if evidence.model else UNCALIBRATED
        return hear(evidence, self.context(expectation), trust, partial(self._read, expectation))

    def candidates(
        self, evidence: Evidence, expectation: Expectation, spotter: Spotter
    ) -> list[Candidate]:
        read = partial(self._read, expectation)
        return candidates(evidence, self.context(expectation), read, spotter)

    def context(self, expectation: Expectation, by_ear: bool = False) -> Context:
        return Context(self.lexicon, self.templates, expectation.as_listened_for, by_ear)

    @property
    def wake_phrase(self) -> str:
        return self.prompts.text(Line("wake_phrase"))

    @property
    def stand_in_names(self) -> list[str]:
        return self.prompts.wordings["stand_in.names"]

    @property
    def practice_hands(self) -> list[PracticeHand]:
        """None in a language that has not written its own."""
        hands = ((self.prompts.own(f"practice.hands.{n}"), r) for n, r in _PRACTICE_RANKS.items())
        return [PracticeHand(w[0], tuple(w[1:]), r) for w, r in hands if len(w[1:]) == len(r)]

    def render(self, line: Line, variety: int = 0, view: View | None = None) -> list[Sentence]:
        """With the view, a card can be said as it was taught, or else by its number."""
        cards = {
            c.item: c for hand in (view.all_hands if view else ()) for c in hand.cards if c.item
        }

        def aloud(text: str) -> str:
            card = cards.get(text)
            reading = self.lexicon.reading((card and card.said_as) or text)
            if reading is None and card:
                return self.prompts.text(Line("card.number", {"number": card.number}))
            return reading or text

        return self.prompts.render(line, variety, aloud)

    def phrase(self, meaning: Meaning, attempt: int = 0) -> str:
        """A way for a player to say a command, a card or ranks. Later attempts put it otherwise."""
        match meaning:
            case Command() | Query():
                return self.prompts.text(Line(f"command.{meaning}"))
            case PlayCard(card):
                return self._put("card", attempt, card.said_as or card.item, number=card.number)
            case SayRanks(claims):
                words = (self.templates.lists["rank"][str(claim.rank)][0] for claim in claims)
                return ", ".join(self._put("rank", attempt, word) for word in words)
        raise ValueError(f"{type(meaning).__name__} has no set phrase")

    def spoken_form(self, text: str) -> str:
        return self.lexicon.spoken(text)

    def similarity(self, one: str, other: str) -> float:
        said = self.lexicon.split(one).words
        forms = self.lexicon.forms(other)
        return max((similarity(self.lexicon, said, form) for form in forms), default=0.0)

    def _put(self, kind: str, attempt: int, words: str, **values: int) -> str:
        ways = self.templates.ways_to_say.get(kind) or ["{it}"]
        return ways[attempt % len(ways)].format(it=words, **values)

    def _read(self, expectation: Expectation, heard: Hypothesis) -> Understood:
        return self._understood(heard.text, heard.source, expectation)

    def _understand(self, text: str, source: Source, expectation: Expectation) -> Understood:
        if source in _OUR_OWN_PHRASES:
            for answer in expectation.likely_answers:
                if self.phrase(answer) == text:
                    return Understood({answer: 1.0}, by_template=True)
        # Typed words never go by ear, so that a script does not depend on what is installed.
        context = self.context(expectation, by_ear=source is not Source.TYPED)
        reader = None if source in _OUR_OWN_PHRASES else self.reader
        understood = understand(context, text, reader)
        if not (reader and expectation.on_offer):
            return understood
        for_children = tuple(self.prompts.own("packs.for_children"))
        finder = ThemeFinder(reader.likeness, expectation.on_offer, for_children)
        return replace(understood, scores=finder.filled(understood.scores))

    def _listening(self, expectation: Expectation) -> Listening:
        keys = (
            f"command.{intent.name}"
            for intent in listened_for(expectation)
            if intent.name in self.templates.by_intent
        )
        commands = (self.prompts.text(Line(key)) for key in keys if key in self.prompts.wordings)
        return grammar.listening(self.context(expectation), self.phrase, commands, self._questions)
