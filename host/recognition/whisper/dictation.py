"""Taking down words that nobody could list in advance: names, themes, items and letters."""

from pathlib import Path

from host.audio.samples import SPEECH_RATE, Samples
from host.evidence import Hypothesis, Listening, Source
from host.portability import return_free_memory, return_large_blocks_at_once
from host.recognition.whisper.convert import converted
from host.recognition.whisper.features import FITTED
from host.recognition.whisper.model import WhisperModel

_UNSURE = -2.0  # a transcript's score, below which the small model listens too
_FEW_WORDS = 3
_LIST_SECONDS = 2.3
_RECALLED = 5.0  # how much worse than a free transcript a title may score


class Dictation:
    """The larger model is loaded when it is first wanted. Without one, the small one serves."""

    def __init__(self, folder: Path | None, language: str, small: WhisperModel) -> None:
        self._folder, self._language = folder, language
        self._small = self._model = small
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
        found = []
        # An odd name is apt to come out as a bit of chatter, and another model may do better.
        for model in dict.fromkeys((self._model, self._small)):
            heard = model.transcribe(model.encode(samples), hint, listening.listing)
            found.append(Hypothesis(heard.text, Source.DICTATED, heard.score))
            if heard.score >= _UNSURE or len(heard.text.split()) > _FEW_WORDS:
                break
        return_free_memory()
        return found

    def recall(self, samples: Samples, listening: Listening) -> list[Hypothesis]:
        """The answer that the larger model hears, if it has been taking dictation.

        A card that it misheard then, it mishears in the same way when the card is played.
        """
        titles = [phrase.text for phrase in listening.answers]
        if self._model is self._small or not titles:
            return []
        sound = self._model.encode(samples)
        score, title = max(zip(self._model.score(sound, titles), titles, strict=True))
        fits = self._model.transcribe(sound).score - score < _RECALLED
        return [Hypothesis(title, Source.DICTATED, score)] if fits else []


def _hint(listening: Listening, for_list: bool) -> str:
    # A hint that is too long loses its start, so what matters most goes last.
    context = listening.context[::-1]
    if for_list and len(context) <= 1:
        # Whisper writes in the style of its hint, so it is shown some commas.
        context = (*map(str, range(1, 7)), *context * 3)
    return f"{', '.join(context)}:" if context else ""
