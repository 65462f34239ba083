"""A small BERT, all-MiniLM-L6-v2, on NumPy alone. Its weights are kept in eight bits."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host.language.model.pieces import Vocabulary

Floats = NDArray[np.float32]
Weights = Mapping[str, Any]

LAYERS, HEADS, POSITIONS = 6, 12, 192
PROJECTIONS = ("attend", "merge", "widen", "narrow")  # of each layer


def read_weights(path: Path) -> dict[str, Any]:
    """Texts become lists of lines and numbers full floats, but for the large table of pieces."""
    weights: dict[str, Any] = {}
    with np.load(path) as file:
        for name in file:
            array = file[name]
            if array.dtype == np.uint8:
                array = bytes(array).decode().split("\n")
            elif name != "pieces":
                array = array.astype(np.float32)
                if f"{name}.scale" in file:
                    array *= file[f"{name}.scale"]
            weights[name] = array
    return weights


class Encoder:
    def __init__(self, path: Path) -> None:
        self.weights = read_weights(path)
        self.vocabulary = Vocabulary(self.weights.pop("vocabulary"))

    def embed(self, pieces: Sequence[int]) -> Floats:
        return np.asarray(self.weights["pieces"][pieces] * self.weights["pieces.scale"][pieces])

    def means(self, texts: Sequence[Sequence[int]]) -> Floats:
        """Of each text's pieces, end to end."""
        return np.concatenate([self.embed(pieces).mean(axis=0) for pieces in texts])

    def encode(self, vectors: Floats, adapters: Weights | None = None) -> Floats:
        """Without the adapters it is the published model, which tells what is alike."""

        def project(inputs: Floats, name: str) -> Floats:
            outputs: Floats = inputs @ self.weights[name] + self.weights[f"{name}.bias"]
            if adapters:
                outputs += inputs @ adapters[f"{name}.down"] @ adapters[f"{name}.up"]
            return outputs

        state = self._normalised(vectors + self.weights["positions"][: len(vectors)], "input")
        for n in range(LAYERS):
            attended = _attention(project(state, f"{n}.attend"))
            state = self._normalised(state + project(attended, f"{n}.merge"), f"{n}.merge")
            widened = _gelu(project(state, f"{n}.widen"))
            state = self._normalised(state + project(widened, f"{n}.narrow"), f"{n}.narrow")
        return state

    def _normalised(self, state: Floats, name: str) -> Floats:
        centred = state - state.mean(axis=-1, keepdims=True)
        unit = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-12)
        return np.asarray(unit * self.weights[f"{name}.gain"] + self.weights[f"{name}.shift"])


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def _attention(projected: Floats) -> Floats:
    queries, keys, values = projected.reshape(len(projected), 3, HEADS, -1).transpose(1, 2, 0, 3)
    shares = softmax(queries @ keys.transpose(0, 2, 1) * queries.shape[-1] ** -0.5)
    return np.asarray((shares @ values).transpose(1, 0, 2).reshape(len(projected), -1))


def _gelu(x: Floats) -> Floats:
    """By its usual approximation, since NumPy has no error function."""
    return np.asarray(0.5 * x * (1 + np.tanh(0.7978846 * x * (1 + 0.044715 * x * x))))
