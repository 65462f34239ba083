"""Where somebody's speech begins and ends, in a room that may never be silent.

A voice detector hears the murmur of other tables as speech without end. So speech also has to
stand out from the floor: the level that the room has kept falling back to in the last few seconds.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.audio.samples import Samples, power
from host.recognition.vad import FRAME, FRAME_SECONDS, Detector, best_detector

_FLOOR_FRAMES = round(5 / FRAME_SECONDS)
_FLOOR_QUANTILE = 0.12
_SETTLING_FRAMES = round(3 / FRAME_SECONDS)
_PRE_ROLL_FRAMES = 10
_KEPT_FRAMES = round(30 / FRAME_SECONDS)

# In decibels. A crowd's level wanders about 7 dB above its floor.
_SILENT = -75.0
_STIR_ABOVE_FLOOR = 6.0
_ONSET_ABOVE_FLOOR = 9.0
_SPEECH_ABOVE_FLOOR = 7.5
_SPEECH_BELOW_PEAK = 28.0  # anything fainter is the room ringing, or a breath
_MASKED_BELOW = 24.0  # with less between peak and floor, weak syllables sink into the noise

_AWAKE_FRAMES = 12
_CATCH_UP_FRAMES = 6
_ONSET_FRAMES = 2
_SURELY_VOICE = 0.5
_MAYBE_VOICE = 0.15


@dataclass(frozen=True)
class Segment:
    """Places are counted in frames from the start of the stream."""

    start: int
    end: int
    pause: float  # seconds since the end
    masked: bool  # whether the room is loud enough to hide its true end
    peak: float = 0.0  # in decibels

    @property
    def seconds(self) -> float:
        return (self.end - self.start) * FRAME_SECONDS


class Endpointer:
    def __init__(self, detector: Detector | None = None) -> None:
        self.detector = detector or best_detector()
        self._room: deque[float] = deque(maxlen=_FLOOR_FRAMES)
        self._frames: list[Samples] = []
        self._levels: list[float] = []
        self._voices: list[float] = []
        self._start: int | None = None
        self._awake_until = self._detected_until = 0
        self.position = 0  # frames so far

    def push(self, frame: Samples) -> Segment | None:
        """Take one frame, and describe the utterance that is under way or has just ended."""
        level = 10 * float(np.log10(frame.var() + 1e-10))  # variance ignores a microphone's offset
        self.position += 1
        self._room.append(level)
        self._frames.append(frame)
        self._levels.append(level)
        self._voices.append(0.0)
        floor = sorted(self._room)[int(_FLOOR_QUANTILE * len(self._room))]
        self._detect(floor)
        segment = self._find(floor)
        self._start = segment.start if segment else None
        if segment:
            self._keep(min(_KEPT_FRAMES, self.position - segment.start + _PRE_ROLL_FRAMES))
        elif self.position > _SETTLING_FRAMES:
            # Until then the floor may be somebody's first word, found only once it is over.
            self._keep(2 * _PRE_ROLL_FRAMES)
        return segment

    def samples(self, start: int | None, end: int) -> Samples:
        """The sound between two places; with no start, from just before the utterance."""
        first = self.position - len(self._frames)
        wanted = self._frames[0 if start is None else max(0, start - first) : max(0, end - first)]
        return np.concatenate(wanted) if wanted else np.zeros(0, np.float32)

    def clear(self) -> None:
        """Forget the sound so far, but not how loud the room is."""
        self._start = None
        self._keep(0)

    def _detect(self, floor: float) -> None:
        """The detector is most of the work of listening, so it rests while nothing stands out."""
        if self._levels[-1] > max(_SILENT, floor + _STIR_ABOVE_FLOOR):
            self._awake_until = self.position + _AWAKE_FRAMES
        if self.position <= max(self._awake_until, _SETTLING_FRAMES):
            missed = min(self.position - self._detected_until, _CATCH_UP_FRAMES, len(self._frames))
            self._voices[-missed:] = map(self.detector, self._frames[-missed:])
            self._detected_until = self.position

    def _find(self, floor: float) -> Segment | None:
        onset = max(_SILENT, floor + _ONSET_ABOVE_FLOOR)
        if max(self._levels) < onset:
            return None
        levels, voices = np.array(self._levels), np.array(self._voices)
        # The detector makes up its mind a frame or two into a word.
        voices[:-2] = np.maximum(voices[:-2], voices[2:])
        sure = (levels > onset) & (voices > _SURELY_VOICE)
        if sure.sum() < _ONSET_FRAMES:
            return None
        peak = levels[sure].max()
        faintest = max(floor + _SPEECH_ABOVE_FLOOR, peak - _SPEECH_BELOW_PEAK)
        spoken = np.flatnonzero((levels > faintest) & (voices > _MAYBE_VOICE))
        first = self.position - len(levels)
        start = first + int(sure.argmax()) if self._start is None else self._start
        end = first + int(spoken[-1]) + 1
        pause = (self.position - end) * FRAME_SECONDS
        return Segment(start, end, pause, bool(peak - floor < _MASKED_BELOW), float(peak))

    def _keep(self, count: int) -> None:
        surplus = max(0, len(self._frames) - count)
        del self._frames[:surplus], self._levels[:surplus], self._voices[:surplus]


class Framer:
    """Cuts blocks of any length into frames, and holds on to what has not been taken yet."""

    def __init__(self) -> None:
        self._waiting: Samples = np.zeros(0, np.float32)

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, block: Samples) -> None:
        if not power(block) <= 1:  # also true of samples that are no numbers
            block = np.clip(np.nan_to_num(block), -1, 1)
        self._waiting = np.concatenate([self._waiting, block], dtype=np.float32)

    def take(self) -> Samples | None:
        if len(self._waiting) < FRAME:
            return None
        frame, self._waiting = self._waiting[:FRAME], self._waiting[FRAME:]
        return frame
