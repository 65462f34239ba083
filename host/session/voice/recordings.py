"""Hearing a recording by the same path as the microphone."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile

from host.audio.samples import SPEECH_RATE, Clip, Samples
from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.policy import decision_on
from host.errors import BadFileError
from host.language.language import Language
from host.recognition.recogniser import Recognising
from host.session.voice.listener import Listener

MAX_MINUTES = 30
_LOWEST_RATE = 4000
_MOST_PIPED_BYTES = 2**30


class TurnTaker(Protocol):
    def feed(self, block: Samples, expectation: Expectation) -> Heard | None: ...

    def flush(self, expectation: Expectation) -> Heard | None: ...


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    """Read straight through, since a recording that was piped has no true length in its header."""

    def seekable(self) -> bool:
        return False


def read_recording(path: Path) -> Clip:
    """A WAV or FLAC file or pipe of any rate, with its channels mixed."""
    try:
        with path.open("rb") as raw:
            source = raw if raw.seekable() else io.BytesIO(raw.read(_MOST_PIPED_BYTES))
            with _Stream(source) as file:
                return Clip(_mixed(_channels(path, file)), file.samplerate)
    except OSError as error:
        raise BadFileError(path, None, f"cannot be read: {error.strerror}") from error
    except soundfile.SoundFileError as error:
        raise BadFileError(path, None, "is not a whole WAV or FLAC recording") from error


def _channels(path: Path, file: _Stream) -> Samples:
    if file.samplerate < _LOWEST_RATE:
        raise BadFileError(path, None, f"{file.samplerate} Hz is too low a rate for speech")
    seconds = [np.zeros((0, file.channels), np.float32)]
    while len(second := file.read(file.samplerate, dtype="float32", always_2d=True)):
        if len(seconds) > MAX_MINUTES * 60:
            raise BadFileError(path, None, f"is longer than {MAX_MINUTES} minutes")
        seconds.append(second)
    return np.concatenate(seconds)


def _mixed(channels: Samples) -> Samples:
    """A channel that is wired the wrong way round would cancel the others."""
    finite = np.nan_to_num(channels).clip(-1, 1)
    agreement = finite.T @ finite
    signs = np.where(agreement[agreement.diagonal().argmax()] < 0, -1, 1).astype(np.float32)
    return np.asarray(finite @ signs / len(signs), np.float32)


def turns(listener: TurnTaker, clip: Clip, expectation: Expectation) -> Iterator[Heard]:
    heard = listener.feed(clip.at(SPEECH_RATE).samples, expectation)
    while heard := heard or listener.flush(expectation):
        yield heard
        heard = None


def hear_clip(
    recogniser: Recognising, language: Language, clip: Clip, expectation: Expectation
) -> Heard:
    return first_answer(turns(Listener(recogniser, language), clip, expectation), expectation)


def first_answer(heard_turns: Iterator[Heard], expectation: Expectation) -> Heard:
    """The first turn that the host would answer and keep, or else all that it would ignore."""
    kept: list[Heard] = []
    for heard in heard_turns:
        if heard.replaces:
            kept.pop()
        elif kept and decision_on(kept[-1], expectation).options:
            break
        kept.append(heard)
    if kept and decision_on(kept[-1], expectation).options:
        return kept[-1]
    text = " ".join(heard.text for heard in kept if heard.text)
    return Heard(text, kept[-1].scores) if kept else Heard()
