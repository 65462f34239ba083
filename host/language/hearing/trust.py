"""How far each model's scores can be believed: weights that `favhost calibrate` has fitted."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from host import folders
from host.errors import BadFileError
from host.language import files
from host.language.hearing.spotter import Spotter, unpacked

FILE_NAME = "trust.yaml"

Cues = Mapping[str, float]


@dataclass(frozen=True)
class Trust:
    weights: Mapping[str, Cues]  # by kind of candidate, then by cue
    spotter: Spotter = field(default_factory=Spotter)
    calibrated: bool = True

    def log_odds(self, kind: str, cues: Cues) -> float:
        """That a candidate is what was said, against none of them being so."""
        weights = self.weights.get(kind) or _GUESSWORK
        return sum(weight * cues.get(name, 0) for name, weight in weights.items())


# Enough to tell which question is worth asking, whatever the engine.
_GUESSWORK = {
    "behind": 0.4,
    "plain_agrees": 2.0,
    "guided_agrees": 1.0,
    "wording_sure": 1.0,
    "unasked_command": -1.0,
}
UNCALIBRATED = Trust({}, calibrated=False)


def load_trust(language: str) -> dict[str, Trust]:
    """By model name. The user's own calibrations replace the shipped ones."""
    paths = (root / FILE_NAME for root in (folders.shipped("models"), folders.config()))
    return {
        model: _trust(path, model, entry)
        for path in filter(Path.exists, paths)
        for model, entry in files.read(path).items()
        if not isinstance(entry, dict) or entry.get("language", language) == language
    }


def _trust(path: Path, model: str, entry: object) -> Trust:
    try:
        kinds = entry["weights"].items()  # type: ignore[index]
        weights = {kind: {cue: float(w) for cue, w in cues.items()} for kind, cues in kinds}
        words = entry.get("spotter", {}).items()  # type: ignore[attr-defined]
        spotter = Spotter({word: unpacked(numbers) for word, numbers in words})
        if all(math.isfinite(weight) for cues in weights.values() for weight in cues.values()):
            return Trust(weights, spotter)
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    cause = f"{model} has a damaged entry. Delete this file, or run: favhost calibrate"
    raise BadFileError(path, None, cause)
