"""One language, loaded from its YAML: the only door into this package."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from hassil.parser import ParseError

from host import folders
from host.dialogue.expectation import Expectation
from host.dialogue.lines import Line
from host.dialogue.meanings import Command, Meaning, PlayCard, SayRanks
from host.errors import BadFileError
from host.evidence import Evidence, Listening
from host.language import files, grammar
from host.language.choosing import Context
from host.language.contenders import Contender, contenders
from host.language.interpreter import Heard, interpret, sequel
from host.language.lexicon import Lexicon
from host.language.prompts import Prompts
from host.language.reading import Reading
from host.language.sentence import Sentence
from host.language.similarity import similarity
from host.language.spotter import Spotter
from host.language.templates import Templates
from host.language.trust import UNCALIBRATED, Trust, load_trust
from host.language.understanding import understand
from host.rules.view import View

if TYPE_CHECKING:
    from host.language.natural.classifier import Classifier
    from host.language.natural.encoder import Encoder


class Language:
    def __init__(self, code: str, intents: Path, prompts: Path) -> None:
        self.code, self.intents = code, intents
        data = files.read_merged(intents)
        try:
            self.lexicon = Lexicon(code, data)
            self.templates = Templates(code, data)
        except (AttributeError, TypeError, ValueError, re.error, ParseError) as error:
            raise BadFileError(intents, None, f"not laid out as a language: {error}") from None
        self.prompts = Prompts.load(prompts)
        self.open_encoder: Callable[[], Encoder | None] = lambda: None
        self.understand = lru_cache(maxsize=64)(self._understand)
        self.listening = lru_cache(maxsize=4)(self._listening)

    @classmethod
    def load(cls, code: str = files.FALLBACK, root: Path | None = None) -> "Language":
        return cls(code, files.folder("intents", code, root), files.folder("prompts", code, root))

    @cached_property
    def trust(self) -> dict[str, Trust]:
        return load_trust(self.code)

    @cached_property
    def classifier(self) -> "Classifier | None":
        """Loaded at the first sentence that fits no template, if this language has one."""
        path = folders.shipped("models") / f"understanding-{self.code}.npz"
        if not (path.exists() and self.templates.stand_ins):
            return None
        from host.language.natural.classifier import Classifier

        return Classifier(path, self.open_encoder())

    def warm_up(self) -> None:
        """Load now what would otherwise hold up the first sentence."""
        if self.classifier and self.classifier.encoder:
            self.classifier.encoder.load()
        self.understand("a few idle words", Expectation.for_card(["Tea"]))
        self.understand("words", Expectation.for_card(["Tea"]))

    def interpret(self, evidence: Evidence, expectation: Expectation) -> Heard:
        trust = self.trust.get(evidence.model, UNCALIBRATED) if evidence.model else UNCALIBRATED
        read = partial(self.understand, expectation=expectation)
        return interpret(evidence, self._context(expectation), trust, read)

    def contenders(
        self, evidence: Evidence, expectation: Expectation, spotter: Spotter
    ) -> list[Contender]:
        read = partial(self.understand, expectation=expectation)
        return contenders(evidence, self._context(expectation), read, spotter)

    def sequel(
        self, move: Heard, rest: Heard, whole: Heard, unbroken: bool, expectation: Expectation
    ) -> Heard:
        return sequel(self._context(expectation), move, rest, whole, unbroken)

    @property
    def wake_phrase(self) -> str:
        return self.prompts.text(Line("wake_phrase"))

    @property
    def stand_in_names(self) -> list[str]:
        return self.prompts.wordings["stand_in.names"]

    def render(self, line: Line, variety: int = 0, view: View | None = None) -> list[Sentence]:
        """With the view, a card can be said as it was taught, or else by its number."""
        cards = {c.item: c for hand in (view.all_hands if view else ()) for c in hand.cards}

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
            case Command():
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

    def _context(self, expectation: Expectation) -> Context:
        return Context(self.lexicon, self.templates, expectation)

    def _understand(self, text: str, expectation: Expectation) -> Reading:
        return understand(self._context(expectation), text, lambda: self.classifier)

    def _listening(self, expectation: Expectation) -> Listening:
        return grammar.listening(self._context(expectation), self.phrase)
