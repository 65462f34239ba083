"""Linear models over a sentence: what it means, and which of its words fill a slot."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from host.language.natural.encoder import Encoder
from host.language.natural.features import Token, sentence_features, sentence_of, token_features

TALK = "talk"
SCALE = 16  # the weights are kept as whole sixteenths


class Classifier:
    """There is one set of weights for use with the encoder, and one for doing without."""

    def __init__(self, path: Path, encoder: Encoder | None) -> None:
        with np.load(path) as file:
            self._tables: Mapping[str, Any] = dict(file)
        self.encoder = encoder if encoder and encoder.name == self._texts("encoder")[0] else None
        self.common = frozenset(self._texts("common"))
        self._labels = self._texts("labels")
        self._slots = self._texts("slots")
        self._rows = {name: row for row, name in enumerate(self._texts("features"))}
        self._token_rows = {name: row for row, name in enumerate(self._texts("token_features"))}

    def classify(
        self, tokens: Sequence[Token], situation: str, is_question: bool, among: Collection[str]
    ) -> dict[str, float]:
        """The probability of each label that is not some other situation's own."""
        rows = _known(sentence_features(tokens, situation, is_question, self.common), self._rows)
        if self.encoder and self.encoder.ready:
            scores = self._tables["with_encoder"][rows].sum(axis=0) / SCALE
            scores += self.encoder.encode(sentence_of(tokens)) @ self._tables["encoding"]
        else:
            scores = self._tables["words_alone"][rows].sum(axis=0) / SCALE
        places = [n for n, label in enumerate(self._labels) if label in among]
        odds = np.exp(scores[places] - scores[places].max())
        return {self._labels[n]: float(p) for n, p in zip(places, odds / odds.sum(), strict=True)}

    def tag(self, slot: str, tokens: Sequence[Token]) -> list[float]:
        """For each token, the log-odds that it is (part of) what is meant."""
        weights = self._tables["tagging"][:, self._slots.index(slot)]
        features = (token_features(tokens, place, self.common) for place in range(len(tokens)))
        return [float(weights[_known(each, self._token_rows)].sum()) / SCALE for each in features]

    @property
    def labels(self) -> list[str]:
        return self._labels

    def _texts(self, name: str) -> list[str]:
        return bytes(self._tables[name]).decode().split("\n")


def _known(features: Iterable[str], rows: Mapping[str, int]) -> list[int]:
    return [rows[feature] for feature in features if feature in rows]
