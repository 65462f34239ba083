"""Taking down words that nobody could list in advance: names, themes, items and letters."""

import re
from collections import deque
from dataclasses import dataclass
from heapq import nlargest
from pathlib import Path

from host.audio.samples import SPEECH_RATE, Samples
from host.evidence import Hypothesis, Listening, Source
from host.portability import return_free_memory, return_large_blocks_at_once
from host.recognition.sounds import resemblance
from host.recognition.whisper.convert import converted
from host.recognition.whisper.features import FITTED
from host.recognition.whisper.model import Sound, WhisperModel

_UNSURE = -2.0  # a transcript's score, below which the small model listens too
_FEW_WORDS = 3
_LIST_SECONDS = 2.3
_BREATHS_KEPT = 60  # a round of six hands, a card at a time, with talk. None is ever stored.
_COMPARED, _LIKENESS = 2, 10
# Log-probabilities, of one spelling against another.
_RECALLED, _BETTER_SPELT = -5.0, 3.0


@dataclass(frozen=True)
class _Breath:
    sound: Sound
    hint: str
    text: str


class Dictation:
    """The larger model is loaded when it is first wanted. Without one, the small one serves."""

    def __init__(self, folder: Path | None, language: str, small: WhisperModel) -> None:
        self._folder, self._language = folder, language
        self._small = self._model = small
        self._breaths: deque[_Breath] = deque(maxlen=_BREATHS_KEPT)
        if folder:
            converted(folder, FITTED)  # now, since it takes too long for the middle of a turn
        return_free_memory()

    def load(self) -> None:
        if self._folder and self._model is self._small:
            return_large_blocks_at_once()  # two models leave no memory to spare
            self._model = WhisperModel(self._folder, self._language)
            return_free_memory()

    def take_down(self, samples: Samples, listening: Listening) -> list[Hypothesis]:
        self.load()
        hint = _hint(listening, listening.listing and len(samples) > _LIST_SECONDS * SPEECH_RATE)
        found: list[Hypothesis] = []
        # An odd name is apt to come out as a bit of chatter, and another model may do better.
        for model in dict.fromkeys((self._model, self._small)):
            sound = model.encode(samples)
            heard = model.transcribe(sound, hint, listening.listing)
            if not found:
                self._keep(_Breath(sound, hint, heard.text.strip(" .!?")))
            found.append(Hypothesis(heard.text, Source.DICTATED, heard.score))
            if heard.score >= _UNSURE or len(heard.text.split()) > _FEW_WORDS:
                break
        return_free_memory()
        return found

    def _keep(self, breath: _Breath) -> None:
        """A second look at the same breath takes the place of the first."""
        if self._breaths and re.match(rf"{re.escape(self._breaths[-1].text)}\b", breath.text):
            self._breaths.pop()
        self._breaths.append(breath)

    def recall(self, samples: Samples, listening: Listening) -> list[Hypothesis]:
        """The dictated card that this sounds like, however either of them is spelt.

        Either the card's spelling fits this sound, or this one's fits the sound of the dictation.
        """
        titles = [phrase.text for phrase in listening.answers]
        breaths = {t: b for b in self._breaths for t in titles if t.lower() in b.text.lower()}
        if not breaths:
            return []
        sound = self._model.encode(samples)
        heard = self._model.transcribe(sound, next(iter(breaths.values())).hint)
        words = heard.text.strip(" .!?,")
        own, *scores = self._model.score(sound, [words, *breaths])
        now = {title: score - own for title, score in zip(breaths, scores, strict=True)}
        likely = nlargest(_COMPARED, now, lambda t: now[t] + resemblance(t, words) / _LIKENESS)
        then = {title: self._fit(breaths[title], title, words) for title in likely}
        title = max(likely, key=lambda t: now[t] + then[t])
        fit = min(0, max(now[title], then[title]))
        is_better = own > _UNSURE and then[title] > max(now[title] + _BETTER_SPELT, _UNSURE)
        respelt = words if is_better else ""
        return [Hypothesis(title, Source.RECALLED, fit, respelt=respelt)] if fit > _RECALLED else []

    def _fit(self, breath: _Breath, title: str, words: str) -> float:
        """What the dictation's score gains with these words in the title's place."""
        swapped = re.sub(re.escape(title), lambda _: words, breath.text, flags=re.IGNORECASE)
        before, after = self._model.score(breath.sound, [breath.text, swapped])
        return after - before


def _hint(listening: Listening, for_list: bool) -> str:
    # A hint that is too long loses its start, so what matters most goes last.
    context = listening.context[::-1]
    if for_list and len(context) <= 1:
        # Whisper writes in the style of its hint, so it is shown some commas.
        context = (*map(str, range(1, 7)), *context * 3)
    return f"{', '.join(context)}:" if context else ""
