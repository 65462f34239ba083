"""Knowing by their sound the few words that every game needs: the ranks, yes, no, next and undo.

A recogniser that was trained on sentences makes little of one syllable in a crowd, though its
encoder has heard more than that. Calibration fits these words directly to the encoder's sketches.
"""

import base64
import math
import operator
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from host.evidence import Sketch


@dataclass(frozen=True)
class Spotter:
    # By word: the log-odds against any other sound are the last of these, plus the rest's products
    # with the sketch.
    weights: Mapping[str, Sequence[float]] = field(default_factory=dict)

    def chances(self, sketch: Sketch) -> dict[str, float]:
        """What is left over is the chance of any other sound."""
        odds = {
            word: math.exp(min(50, sum(map(operator.mul, weights, (*sketch, 1)))))
            for word, weights in self.weights.items()
            if len(weights) == len(sketch) + 1
        }
        return {word: each / (1 + sum(odds.values())) for word, each in odds.items()}


def packed(numbers: Sequence[float]) -> str:
    """Half-precision floats in Base64, since there are thousands."""
    return base64.b64encode(struct.pack(f"<{len(numbers)}e", *numbers)).decode()


def unpacked(text: str) -> tuple[float, ...]:
    raw = base64.b64decode(text, validate=True)
    numbers = struct.unpack_from(f"<{len(raw) // 2}e", raw)
    if not all(map(math.isfinite, numbers)):
        raise ValueError("not finite")
    return numbers
