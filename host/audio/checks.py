"""Simple measurements of a microphone and a speaker, for `favhost doctor`."""

from dataclasses import dataclass

import numpy as np

from host.audio.duplex import Block, Duplex, blocks
from host.audio.echo import LONGEST_DELAY, EchoGuard
from host.audio.samples import SPEECH_RATE, Clip, decibels, power

_TONE_HZ = 660
_TONE_STANDS_OUT_DB = 15  # from the pitches beside it; in noise alone they are about level


@dataclass(frozen=True)
class Level:
    """Relative to full scale. Digital silence is -100."""

    rms_db: float
    peak_db: float


@dataclass(frozen=True)
class EchoReport:
    delay_ms: int | None  # None: the microphone does not hear the speaker
    level_db: float  # at the microphone, relative to what was played
    removed_db: float
    interruptible: bool


def meter(card: Duplex, seconds: float) -> Level:
    heard = np.concatenate([card.read().heard for _ in range(max(1, blocks(seconds)))])
    return Level(decibels(power(heard)), decibels(float(np.abs(heard).max()) ** 2))


def play_tone(card: Duplex, seconds: float = 0.6) -> bool:
    """Whether the microphone heard it."""
    times = np.arange(round(seconds * SPEECH_RATE)) / SPEECH_RATE
    tone = 0.3 * np.sin(2 * np.pi * _TONE_HZ * times) * np.hanning(len(times))
    during = play_through(card, Clip(tone.astype(np.float32), SPEECH_RATE))
    during += [card.read() for _ in range(LONGEST_DELAY // 2)]
    heard = np.concatenate([block.heard for block in during])
    spectrum = np.abs(np.fft.rfft(heard)) ** 2
    away = np.abs(np.fft.rfftfreq(len(heard), 1 / SPEECH_RATE) - _TONE_HZ)
    at_pitch, beside = spectrum[away < 2].mean(), spectrum[(away > 10) & (away < 100)].mean()
    return decibels(at_pitch) - decibels(beside) > _TONE_STANDS_OUT_DB


def measure_echo(card: Duplex, clip: Clip) -> EchoReport:
    """The clip should be four seconds of speech or more: the canceller takes two to settle."""
    guard = EchoGuard()
    during = [*play_through(card, clip), *(card.read() for _ in range(LONGEST_DELAY // 2))]
    for block in during:
        guard.clean(block)
    heard, played = sum(power(b.heard) for b in during), sum(power(b.played) for b in during)
    delay_ms = None if guard.delay is None else round(1000 * guard.delay / SPEECH_RATE)
    level_db = decibels(heard / max(played, 1e-10))
    return EchoReport(delay_ms, level_db, guard.removed_db, guard.interruptible)


def play_through(card: Duplex, clip: Clip) -> list[Block]:
    """Play a clip to its end, and return what happened meanwhile."""
    during = [card.read()]
    cue = during[0].started + 1
    card.play(cue, clip)
    while during[-1].finished < cue:
        during.append(card.read())
    return during + [card.read() for _ in range(blocks(0.2))]  # the device's own buffer
