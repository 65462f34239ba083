"""Taking down words that nobody could list in advance: names, themes, items and letters."""

import ctypes
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.expectation import Ask, Expectation
from host.language.language import Language
from host.language.reading import Verdict
from host.recognition.engine import Guess
from host.recognition.whisper.convert import converted
from host.recognition.whisper.features import FITTED
from host.recognition.whisper.model import Decoding, WhisperModel

_GIBBERISH = -4.0  # a score for each word
_UNSURE = -2.0  # and for a whole transcript
_FEW_WORDS = 3
_LIST_SECONDS = 2.3
_RECALLED = 5.0  # how much worse than a free transcript a title may score


class Dictation:
    """The larger model is loaded when it is first wanted. Without one, the small one serves."""

    def __init__(self, language: Language, folder: Path | None, small: WhisperModel) -> None:
        self._language, self._folder = language, folder
        self._small = self._model = small
        if folder:
            converted(folder, FITTED)  # now, since it takes too long for the middle of a turn
        _return_free_memory()

    def load(self) -> None:
        if self._folder and self._model is self._small:
            self._model = WhisperModel(self._folder, self._language.code)
            _return_free_memory()

    def take_down(self, samples: Samples, expectation: Expectation) -> Guess:
        self.load()
        listing = expectation.ask in (Ask.ITEMS, Ask.NAMES) and not expectation.single
        hint = self._hint(expectation, listing and len(samples) > _LIST_SECONDS * SPEECH_RATE)
        heard = self._model.transcribe(self._model.encode(samples), hint, listing)
        doubtful = heard.score < _UNSURE and len(heard.text.split()) <= _FEW_WORDS
        if doubtful and not self._means_something(heard, expectation):
            # An odd name is apt to come out as a bit of chatter. Other ears may make a word of it.
            second = self._small.transcribe(self._small.encode(samples), hint, listing)
            if self._means_something(second, expectation):
                return second.text, Verdict.CONFIRM
        return heard.text, Verdict.ACT if heard.score_a_word > _GIBBERISH else Verdict.CONFIRM

    def recall(self, samples: Samples, titles: Sequence[str]) -> str | None:
        """The title that the larger model hears, if it has been taking dictation.

        A card that it misheard then, it mishears in the same way when the card is played.
        """
        if self._model is self._small or not titles:
            return None
        sound = self._model.encode(samples)
        score, title = max(zip(self._model.score(sound, titles), titles, strict=True))
        return title if self._model.transcribe(sound).score - score < _RECALLED else None

    def _hint(self, expectation: Expectation, for_list: bool) -> str:
        # A hint that is too long loses its start, so what matters most goes last.
        context = self._language.listening(expectation).context[::-1]
        if for_list and len(context) <= 1:
            # Whisper writes in the style of its hint, so it is shown some commas.
            context = (*map(str, range(1, 7)), *context * 3)
        return f"{', '.join(context)}:" if context else ""

    def _means_something(self, heard: Decoding, expectation: Expectation) -> bool:
        return bool(self._language.understand(heard.text, expectation).verdict)


def _return_free_memory() -> None:
    """glibc keeps what a process frees, and loading a model frees as much as it keeps."""
    with suppress(AttributeError):  # other C libraries
        ctypes.CDLL(None).malloc_trim(0)
