import os

import numpy as np
import pytest

from host.audio.card import SoundCard
from host.audio.checks import measure_echo, meter, play_tone
from host.audio.devices import NoSoundError, list_devices
from host.audio.duplex import SoundLostError, blocks
from host.audio.samples import SPEECH_RATE
from tests.support.processes import children
from tests.support.room import virtual_room, wait_until
from tests.support.speech import read_out

pytestmark = pytest.mark.room


@pytest.fixture
def room(monkeypatch):
    with virtual_room(echo_ms=60) as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room


def test_a_tone_reaches_the_speaker_at_its_pitch(room):
    room.name_devices("speakerphone")
    assert {"default", "speakerphone"} <= {device.name for device in list_devices()}
    speaker = room.record()
    with SoundCard("PHONE", "phone") as card:
        assert card.input_name == card.output_name == "speakerphone"
        assert meter(card, 0.2).peak_db < -80
        play_tone(card)
    wait_until(lambda: speaker.sounding_seconds > 0.2, "the tone")
    sound = speaker.clip().samples
    pitch = np.abs(np.fft.rfft(sound)).argmax() * SPEECH_RATE / len(sound)
    assert pitch == pytest.approx(660, abs=15)


def test_the_microphone_hears_the_echo_after_it_was_played(room):
    with SoundCard() as card:
        report = measure_echo(card, read_out())
    assert report.delay_ms >= 20
    assert report.level_db == pytest.approx(0, abs=3)


@pytest.mark.parametrize("fault", ["kill", "freeze"])
def test_a_dead_or_frozen_server_is_noticed_and_nothing_is_left_behind(room, fault):
    with SoundCard() as card:
        card.read()
        getattr(room, fault)()
        with pytest.raises(SoundLostError):
            for _ in range(blocks(10)):
                card.read()
    assert not children(os.getpid(), "host.worker sound")


def test_no_server_is_no_device(room):
    room.kill()
    with pytest.raises(NoSoundError, match="No sound device"):
        SoundCard()
