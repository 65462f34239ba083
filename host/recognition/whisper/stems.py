"""Set phrases that end in a number: "Penguin was a two", "card four".

There are too many to score them all, and a number that is left out loses to whichever is not.
But scoring the words before the number also tells how likely every number is to follow them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from heapq import nlargest

from rapidfuzz import fuzz

from host.evidence import Phrase, Stem
from host.recognition.sounds import resemblance
from host.recognition.whisper.model import Decoding, Sound, WhisperModel
from host.recognition.whisper.phrases import Spelt

# These only limit the work.
_STEMS_SCORED = 8
_COMPLETED = 3
_SPARE_WORDS = 3
_RUN_TOGETHER = 55  # of 100: one word must be this like an opening
_IN_A_SERIES = 68  # and a long transcript must hold something this like one
_SERIES_WORDS = 5
_LEAST_GAIN = 2.0  # of an opening, over its score on silence
_TO_GO_ON = 0.7  # the share of that score which a later phrase of a series may keep
_HOPELESS = 6.0  # this far behind the best


@dataclass(frozen=True)
class _Completion:
    """A whole phrase, or several in a row."""

    subjects: tuple[str, ...] = ()
    text: str = ""
    written: str = ""  # as Whisper would
    ending: float = 0  # the log-probability of the least likely number
    score: float = 0  # and of it all
    merit: float = 0


def could_be_set(stems: Sequence[Stem], plain: Decoding) -> bool:
    return bool(_long_enough(stems, plain)) or _could_be_a_series(stems, plain)


class Stems:
    def __init__(
        self, model: WhisperModel, spelt: Callable[[Phrase], Spelt], silence: Sound
    ) -> None:
        self._model, self._spelt, self._silence = model, spelt, silence
        self._on_silence = model.glance(silence)
        self._priors: dict[str, float] = {}

    def completed(self, sound: Sound, plain: Decoding, stems: Sequence[Stem]) -> dict[Spelt, float]:
        """The few whole phrases that fit best, with the log-probability of each ending."""
        openings = {stem.opening for stem in stems}
        self._priors = {text: prior for text, prior in self._priors.items() if text in openings}
        is_series = _could_be_a_series(stems, plain)
        possible = stems if is_series else _long_enough(stems, plain)
        first = self._next(sound, plain, possible, _Completion())
        best = nlargest(_COMPLETED, first, lambda each: each.merit)
        hopeful = [each for each in best if each.merit > best[0].merit - _HOPELESS]
        if is_series and best:
            hopeful.append(self._series(sound, plain, stems, best[0]))
        return {self._spelt(Phrase(each.text, (each.written,))): each.ending for each in hopeful}

    def _series(
        self, sound: Sound, plain: Decoding, stems: Sequence[Stem], said: _Completion
    ) -> _Completion:
        """Add the likeliest phrase to what has been said, for as long as the speech goes on."""
        rest = plain.text.replace("-", " ").split()[len(said.text.split()) :]
        if not rest:
            return said
        (so_far,) = self._model.begin(sound, [f"{said.written},"])
        left = [stem for stem in stems if stem.subject not in said.subjects]
        longer = self._next(sound, replace(so_far, text=" ".join(rest)), left, said)
        best = max(longer, key=lambda each: each.merit, default=None)
        return self._series(sound, plain, stems, best) if best else said

    def _next(
        self, sound: Sound, ahead: Decoding, stems: Sequence[Stem], said: _Completion
    ) -> Iterator[_Completion]:
        """`ahead` has the words that are yet to be accounted for, and how else they might begin."""
        likely = nlargest(_STEMS_SCORED, stems, partial(self._promise, ahead))
        new = [stem.opening for stem in likely if stem.opening not in self._priors]
        self._priors.update((d.text, d.score) for d in self._model.begin(self._silence, new))
        text, written = (f"{said.text}, ", f"{said.written}, ") if said.text else ("", "")
        beginnings = self._model.begin(sound, [written + stem.opening for stem in likely])
        for stem, begun in zip(likely, beginnings, strict=True):
            prior = self._priors[stem.opening]
            if begun.score - said.score < (_TO_GO_ON * prior if said.text else prior + _LEAST_GAIN):
                continue
            for ending in map(self._spelt, stem.endings):
                yield _Completion(
                    (*said.subjects, stem.subject),
                    f"{text}{stem.opening} {ending.text}",
                    f"{begun.text} {ending.spelling(begun)}",
                    ending=min(said.ending, ending.opening(begun)),
                    score=begun.score + ending.opening(begun),
                    merit=begun.score - prior / 2 + ending.opening(begun),
                )

    def _promise(self, ahead: Decoding, stem: Stem) -> float:
        phrase = self._spelt(Phrase(stem.opening, (stem.opening, stem.opening.lower())))
        gain = phrase.opening(ahead) - phrase.opening(self._on_silence) / 2
        words = ahead.text.split()[: len(stem.opening.split()) + 1]
        return gain + resemblance(" ".join(words), stem.opening) / 10


def _long_enough(stems: Sequence[Stem], plain: Decoding) -> list[Stem]:
    """Those that a transcript of this many words could be a mishearing of."""
    count = len(plain.text.split())
    if count == 1:  # "cartoon" for "card two"
        return [s for s in stems if resemblance(plain.text, s.opening) >= _RUN_TOGETHER]
    return [s for s in stems if 0 < count <= len(s.opening.split()) + 1 + _SPARE_WORDS]


def _could_be_a_series(stems: Sequence[Stem], plain: Decoding) -> bool:
    """As in "Penguin was a two, Sloth was a four"."""
    text = plain.text.lower()
    return len(text.split()) >= _SERIES_WORDS and any(
        fuzz.partial_ratio(stem.opening.lower(), text) >= _IN_A_SERIES
        for stem in stems
        if stem.subject
    )
