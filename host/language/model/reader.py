"""The trained reader: which request a line makes, if any, and which words fill its slots."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from host.dialogue import requests
from host.dialogue.meanings import Meaning, NoMeaning, PlayCard, Scores
from host.dialogue.requests import Slot
from host.language.context import DOUBTFUL, Context
from host.language.filling.requests import meanings_of
from host.language.model.encoder import Encoder, Floats, read_weights, softmax
from host.language.model.inputs import Input, input_for
from host.language.model.tagging import likeliest_spans
from host.language.spans import Span, texts
from host.language.text.utterance import Utterance
from host.language.text.writing import snapped
from host.rules.cards import HAND_SIZE

ENCODER_FILE, ADAPTERS_FILE = "encoder.npz", "adapters.npz"
NOT_REQUESTS = {"talk": NoMeaning.TALK, "unknown": NoMeaning.UNKNOWN}

_ALWAYS_TALK = 0.01  # anything that is said to the host is sometimes said to a friend
_WORTH_FILLING = 0.01  # a request's chance
# "Salt and vinegar" is likelier to be two cards if that is just what it takes to fill the hand.
_FILLS_THE_HAND, _OVERFILLS_IT = 4.0, 0.3
_TWO_WORD_NAME = 0.2  # in a list with no commas, it is likelier to be two people
_AN_EXAMPLE = 10  # for each item that is one of the theme's own
_ILL_FORMED = 0.1  # with no span, or one that ends in "and"
# The cosine of a description with its title, and its lead over the next title's.
_ALIKE, _LEAD = 0.3, 0.05


class Reader:
    def __init__(self, folder: Path) -> None:
        self.encoder = Encoder(folder / ENCODER_FILE)
        self._trained = read_weights(folder / ADAPTERS_FILE)
        self.labels: list[str] = self._trained["labels"]
        self._flags = dict(zip(self._trained["flags"], self._trained["flag vectors"], strict=True))
        self._gist = lru_cache(maxsize=256)(self._sentence_vector)
        self._rough_gist = lru_cache(maxsize=1024)(self._mean_of_pieces)

    def read(self, context: Context, said: Utterance) -> Scores:
        shown = input_for(context, said, self.encoder.vocabulary)
        label_scores, tag_scores = self.raw_scores(shown)
        rows = requests.listened_for(context.expectation)
        live = [n for n, label in enumerate(self.labels) if label in rows or label in NOT_REQUESTS]
        tags = [
            dict(zip(self._trained["tags"], row, strict=True))
            for row in softmax(tag_scores).tolist()
        ]
        scores: defaultdict[Meaning | NoMeaning, float] = defaultdict(float)
        scores[NoMeaning.TALK] = _ALWAYS_TALK
        chances = zip(
            (self.labels[n] for n in live), softmax(label_scores[live]).tolist(), strict=True
        )
        likely = {label: p for label, p in chances if label in NOT_REQUESTS or p >= _WORTH_FILLING}
        for label in likely:
            chance = (1 - _ALWAYS_TALK) * likely[label] / sum(likely.values())
            if label in NOT_REQUESTS:
                scores[NOT_REQUESTS[label]] += chance
                continue
            cuts = likeliest_spans(said.source, shown.words, tags, rows[label].slots)
            for meaning, share in self._filled(context, label, cuts):
                scores[meaning] += chance * share
        return scores

    def knows(self, word: str) -> bool:
        return len(self.encoder.vocabulary.pieces(word)) == 1

    def raw_scores(self, shown: Input) -> tuple[Floats, Floats]:
        """The log-odds of each label, and of each tag on each word."""
        vectors, trained = self.encoder.embed(shown.pieces), self._trained
        vectors[0] += self.encoder.means(shown.turns) @ trained["turns.down"] @ trained["turns.up"]
        for vector, flags in zip(vectors, shown.flags, strict=True):
            vector += sum(self._flags.get(flag, 0) for flag in flags)
        state = self.encoder.encode(vectors, trained)
        words = state[[word.position for word in shown.words]]
        return (
            state.mean(axis=0) @ trained["label head"] + trained["label bias"],
            words @ trained["tag head"] + trained["tag bias"],
        )

    def _filled(
        self, context: Context, label: str, cuts: Iterator[tuple[list[Span], float]]
    ) -> Iterator[tuple[Meaning | NoMeaning, float]]:
        chances: defaultdict[tuple[Span, ...], float] = defaultdict(float)
        for spans, chance in cuts:
            chances[tuple(spans)] += chance * _plausibility(context, spans)
        filled = {cut: meanings_of(label, cut, context) for cut in chances}
        for cut, meanings in filled.items():
            # Words that name something on this table are likelier to be the ones that were meant.
            chances[cut] *= max(_ILL_FORMED, sum(meanings.values()) ** 2)
            if label == "play" and not meanings:
                filled[cut] = self._described(context, cut)
        for cut, chance in chances.items():
            for meaning, share in filled[cut].items():
                yield meaning, share * chance / sum(chances.values())

    def _described(self, context: Context, spans: Sequence[Span]) -> Scores:
        """ "The pirate film" is the card that it is most like, though never beyond doubt."""
        if not spans or not (hand := context.expectation.cards):
            return {}
        described = self._gist(spans[-1].text)
        fits = {card: float(self._gist(card.said_as or card.item) @ described) for card in hand}
        best, *others = sorted(fits, key=lambda card: -fits[card])
        close = [best, *(card for card in others[:1] if fits[best] - fits[card] < _LEAD)]
        chance = min(fits[best], DOUBTFUL) / len(close)
        return {PlayCard(card): chance for card in close if fits[best] >= _ALIKE}

    def likeness(self, text: str, others: Sequence[str], roughly: bool) -> list[float]:
        """The cosine of each with the text. Roughly, it is that of their pieces alone."""
        vector = self._rough_gist if roughly else self._gist
        return [float(vector(other) @ vector(text)) for other in others]

    def _mean_of_pieces(self, text: str) -> Floats:
        vocabulary, weights = self.encoder.vocabulary, self.encoder.weights
        pieces = [p for word in text.split() for p in vocabulary.pieces(word)] or [vocabulary.end]
        mean = (weights["pieces"][pieces] * weights["pieces.scale"][pieces]).mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    def _sentence_vector(self, text: str) -> Floats:
        vocabulary = self.encoder.vocabulary
        pieces = [piece for word in text.split()[:20] for piece in vocabulary.pieces(word)]
        vectors = self.encoder.embed([vocabulary.start, *pieces, vocabulary.end])
        mean = self.encoder.encode(vectors).mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))


def _plausibility(context: Context, spans: Sequence[Span]) -> float:
    """Each word is tagged by itself, so a cut as a whole may make no sense."""
    lexicon, asked = context.lexicon, context.expectation
    if not spans or any(lexicon.split(s.text).closing(lexicon.phrases("and")) for s in spans):
        return _ILL_FORMED
    if (names := texts(spans, Slot.NAME))[1:] and not any(s.opens_a_clause for s in spans):
        return math.prod(_TWO_WORD_NAME for name in names if " " in name)
    items, room = texts(spans, Slot.ITEM), HAND_SIZE - len(asked.cards)
    known = (snapped(lexicon, item, asked.examples, ()) in asked.examples for item in items)
    odds = math.prod(_AN_EXAMPLE for is_known in known if is_known)
    if len(items) > 2 and len(items) in (room, HAND_SIZE):
        return odds * _FILLS_THE_HAND
    return odds * (_OVERFILLS_IT if len(items) > max(room, 1) else 1.0)
