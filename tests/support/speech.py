"""Quick synthetic speech for tests that are about something other than the voices."""

import shutil
from functools import cache

import numpy as np

from host.audio.samples import SPEECH_RATE, Clip
from host.simulation.programs import flite
from tests.support.needs import require


@cache
def spoken(text, voice="rms", speed=1.0):
    require(shutil.which("flite"), "needs flite")
    return flite(voice)(text, speed).at(SPEECH_RATE)


def read_out():
    """Some seven seconds of a host's speech."""
    text = "Ben holds Ana's favorite snacks: nachos, pretzels, licorice, popcorn and apple slices."
    return spoken(text, "slt")


def joined(*clips):
    return Clip(np.concatenate([clip.at(SPEECH_RATE).samples for clip in clips]), SPEECH_RATE)
