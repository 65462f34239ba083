"""Hearing a recording by the same path as the microphone."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import soundfile

from host.audio.samples import SPEECH_RATE, Clip, Samples
from host.dialogue.expectation import Expectation
from host.errors import BadFileError
from host.language.interpreter import Heard
from host.language.language import Language
from host.recognition.recogniser import Recognising
from host.session.voice.listener import Listener

MAX_MINUTES = 30
_LOWEST_RATE = 4000


class TurnTaker(Protocol):
    def feed(self, block: Samples, expectation: Expectation) -> Heard | None: ...

    def flush(self, expectation: Expectation) -> Heard | None: ...


def read_recording(path: Path) -> Clip:
    """A WAV or FLAC file of any rate, with its channels mixed."""
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            if file.samplerate < _LOWEST_RATE:
                raise BadFileError(path, None, f"{file.samplerate} Hz is too low a rate for speech")
            if file.frames > MAX_MINUTES * 60 * file.samplerate:
                raise BadFileError(path, None, f"is longer than {MAX_MINUTES} minutes")
            channels = file.read(dtype="float32", always_2d=True)
            return Clip(channels.mean(axis=1), file.samplerate)
    except OSError as error:
        raise BadFileError(path, None, f"cannot be read: {error.strerror}") from error
    except soundfile.SoundFileError as error:
        raise BadFileError(path, None, "is not a whole WAV or FLAC recording") from error


def turns(listener: TurnTaker, clip: Clip, expectation: Expectation) -> Iterator[Heard]:
    heard = listener.feed(clip.at(SPEECH_RATE).samples, expectation)
    while heard := heard or listener.flush(expectation):
        yield heard
        heard = None


def hear_clip(
    recogniser: Recognising, language: Language, clip: Clip, expectation: Expectation
) -> Heard:
    return first_answer(turns(Listener(recogniser, language), clip, expectation))


def first_answer(heard_turns: Iterator[Heard]) -> Heard:
    """The first turn that the host would answer and keep, or else all that it would ignore."""
    kept: list[Heard] = []
    for heard in heard_turns:
        if heard.replaces:
            kept.pop()
        elif kept and kept[-1].reading.options:
            break
        kept.append(heard)
    if kept and kept[-1].reading.options:
        return kept[-1]
    text = " ".join(heard.text for heard in kept if heard.text)
    return Heard(text, kept[-1].reading) if kept else Heard()
