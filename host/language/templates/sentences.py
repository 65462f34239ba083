"""Sentence templates, matched and sampled by hassil. Cards and names are wildcards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from hassil import Intents, RecognizeResult, parse_sentence, recognize_all
from hassil.models import MatchEntity
from hassil.sample import sample_sentence

from host.language.text.lexicon import APOSTROPHES
from host.language.text.utterance import Utterance

_WILDCARDS = ("card", "mistaken", "player", "pack", "text", "letters")
_NO_APOSTROPHES = str.maketrans("", "", APOSTROPHES)


@dataclass(frozen=True)
class Match:
    intent: str
    template: str
    slots: Mapping[str, Utterance]
    numbers: Mapping[str, int]
    said: Utterance

    @property
    def fixed_words(self) -> int:
        """How many of the words are the template's own. More of them make a surer match."""
        return len(self.said) - sum(map(len, self.slots.values()))


class Templates:
    def __init__(self, code: str, data: Mapping[str, Any]) -> None:
        self.by_intent: Mapping[str, list[str]] = data.get("intents", {})
        self.lists: Mapping[str, Mapping[str, list[str]]] = data.get("lists", {})
        self.ways_to_say: Mapping[str, list[str]] = data.get("ways_to_say", {})
        self._rules: Mapping[str, str] = data.get("rules", {})
        self._frames: dict[str, list[str]] = {}
        self._recognised = lru_cache(maxsize=512)(self._recognise)
        lists: dict[str, Any] = {name: {"wildcard": True} for name in _WILDCARDS}
        for name, values in self.lists.items():
            pairs = ((word, value) for value, words in values.items() for word in words)
            lists[name] = {"values": [{"in": _plain(w), "out": int(value)} for w, value in pairs]}
        self._intents = Intents.from_dict(
            {
                "language": code,
                "lists": lists,
                "expansion_rules": {name: _plain(rule) for name, rule in self._rules.items()},
                "intents": {
                    name: {"data": [{"sentences": [_plain(text) for text in texts]}]}
                    for name, texts in self.by_intent.items()
                },
            }
        )

    def match(self, said: Utterance, *intents: str) -> Iterator[Match]:
        """Every way in which the whole utterance fits one of the intents."""
        text = " ".join(said.words)
        for result in self._recognised(text, intents) if text else ():
            entities = result.entities.items()
            slots = {name: _cut(said, text, e) for name, e in entities if e.is_wildcard}
            numbers = {name: int(e.value) for name, e in entities if not e.is_wildcard}
            if all(slots.values()):
                template = (result.intent_sentence and result.intent_sentence.text) or ""
                yield Match(result.intent.name, template, slots, numbers, said)

    def frames(self, intent: str) -> list[str]:
        """Sentences that between them use every word of the intent, slots left as {name}."""
        if intent not in self._frames:
            self._frames[intent] = list(self._covering_frames(intent))
        return self._frames[intent]

    def last_words(self, *lists: str) -> set[str]:
        """A word from every entry of the lists: without one, none of them can match."""
        entries = (words for name in lists for words in self.lists.get(name, {}).values())
        return {_plain(phrase).split()[-1] for phrases in entries for phrase in phrases}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        texts = (*self._rules.values(), *(t for texts in self.by_intent.values() for t in texts))
        letters = "".join(c if c.isalpha() else " " for c in _plain(" ".join(texts)))
        listed = (w for values in self.lists.values() for words in values.values() for w in words)
        return frozenset((*letters.split(), *listed))

    def _recognise(self, text: str, intents: tuple[str, ...]) -> list[RecognizeResult]:
        known = self._intents.intents
        chosen = replace(self._intents, intents={n: known[n] for n in intents if n in known})
        return [*recognize_all(text, chosen)]

    def _covering_frames(self, intent: str) -> Iterator[str]:
        rules = {name: parse_sentence(rule) for name, rule in self._rules.items()}
        for template in self.by_intent.get(intent, ()):
            samples = sample_sentence(parse_sentence(template), None, rules, expand_lists=False)
            seen: set[str] = set()
            for words in sorted((sample.lower().split() for sample in samples), key=len):
                if not seen.issuperset(words):
                    seen.update(words)
                    yield " ".join(words)


def _plain(template: str) -> str:
    return template.lower().translate(_NO_APOSTROPHES)


def _cut(said: Utterance, text: str, entity: MatchEntity) -> Utterance:
    """The words that a wildcard took; none if it took only part of a word."""
    start, end = entity.text_span or (0, 0)
    taken = tuple(text[start:end].split())
    first = len(text[:start].split())
    piece = said.cut(first, first + len(taken))
    return piece if piece.words == taken else said.cut(0, 0)
