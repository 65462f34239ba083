"""Set phrases that end in a number: "Penguin was a two", "card four".

There are too many to score them all, and a number that is left out loses to whichever is not.
But scoring the words before the number also tells how likely every number is to follow them.
"""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import nlargest

from host.evidence import Phrase, Stem
from host.recognition.sounds import resemblance
from host.recognition.whisper.model import Decoding, Sound, WhisperModel
from host.recognition.whisper.phrases import Spelt

# These only limit the work.
_STEMS_SCORED = 8
_COMPLETED = 3
_SPARE_WORDS = 3
_RUN_TOGETHER = 55  # of 100: one word must be this like an opening
_LEAST_GAIN = 2.0  # of an opening, over its score on silence
_HOPELESS = 6.0  # this far behind the best


def long_enough(stems: Sequence[Stem], plain: Decoding) -> list[Stem]:
    """Those that a transcript of this many words could be a mishearing of."""
    count = len(plain.text.split())
    if count == 1:  # "cartoon" for "card two"
        return [s for s in stems if resemblance(plain.text, s.opening) >= _RUN_TOGETHER]
    return [s for s in stems if 0 < count <= len(s.opening.split()) + 1 + _SPARE_WORDS]


class Stems:
    def __init__(
        self, model: WhisperModel, spelt: Callable[[Phrase], Spelt], silence: Sound
    ) -> None:
        self._model, self._spelt, self._silence = model, spelt, silence
        self._on_silence = model.glance(silence)
        self._priors: dict[str, float] = {}

    def completed(self, sound: Sound, plain: Decoding, stems: Sequence[Stem]) -> dict[Spelt, float]:
        """The few whole phrases that fit best, with the log-probability of each ending."""
        best = nlargest(_STEMS_SCORED, long_enough(stems, plain), partial(self._promise, plain))
        openings = [stem.opening for stem in best]
        self._learn_priors(openings, known=[stem.opening for stem in stems])
        merits, endings = {}, {}
        for stem, begun in zip(best, self._model.begin(sound, openings), strict=True):
            prior = self._priors[stem.opening]
            if begun.score < prior + _LEAST_GAIN:
                continue
            for ending in map(self._spelt, stem.endings):
                written = f"{stem.opening} {ending.spelling(begun)}"
                whole = Phrase(f"{stem.opening} {ending.text}", (written,))
                endings[whole] = ending.opening(begun)
                merits[whole] = begun.score - prior / 2 + endings[whole]
        wholes = sorted(merits, key=merits.__getitem__)[-_COMPLETED:]
        hopeful = (whole for whole in wholes if merits[whole] > merits[wholes[-1]] - _HOPELESS)
        return {self._spelt(whole): endings[whole] for whole in hopeful}

    def _promise(self, plain: Decoding, stem: Stem) -> float:
        phrase = self._spelt(Phrase(stem.opening, (stem.opening, stem.opening.lower())))
        gain = phrase.opening(plain) - phrase.opening(self._on_silence) / 2
        return gain + resemblance(plain.text, stem.opening) / 10

    def _learn_priors(self, openings: Sequence[str], known: Sequence[str]) -> None:
        self._priors = {text: prior for text, prior in self._priors.items() if text in known}
        new = [text for text in openings if text not in self._priors]
        self._priors.update((d.text, d.score) for d in self._model.begin(self._silence, new))
