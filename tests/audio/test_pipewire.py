"""The sound card and the doctor on a real PipeWire, which never admits to having no microphone."""

import pytest

from host.audio.card import SoundCard
from host.audio.devices import NoMicrophoneError
from host.audio.link import SoundLink
from host.service.findings import Grade
from host.service.sound_checks import check_devices
from host.service.speaker_search import find_audible_speaker
from host.storage.settings import Settings
from tests.support.pipewire import private_pipewire
from tests.support.room import wait_until

pytestmark = pytest.mark.room


@pytest.fixture
def pipewire(monkeypatch):
    with private_pipewire() as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server


def finding(subject):
    return next((f for f in check_devices(Settings(), None) if f.subject == subject), None)


def test_the_speakers_own_sound_is_not_taken_for_a_microphone(pipewire):
    with pytest.raises(NoMicrophoneError, match="speaker's own sound"):
        SoundCard()
    (fault,) = (f for f in check_devices(Settings(), None) if f.subject != "Device")
    assert (fault.grade, fault.detail[:13]) == (Grade.FAIL, "No microphone")


def test_a_stream_that_is_linked_to_nothing_is_no_microphone_either(pipewire):
    pipewire.stop_linking()
    with pytest.raises(NoMicrophoneError, match="gives the host no microphone"):
        SoundCard()


def test_a_speaker_can_be_found_by_ear_with_no_microphone(pipewire):
    assert find_audible_speaker(None, print, lambda _: True) in ("default", "pipewire")


def test_an_unplugged_microphone_is_asked_for_and_used_when_it_is_back(pipewire):
    pipewire.plug("microphone")
    failures = []
    link = SoundLink(SoundCard, print)
    link.on_failure = failures.append
    try:
        link.connect()
        pipewire.unplug("microphone")
        wait_until(lambda: not link.read() and failures, "the microphone to be missed")
        assert isinstance(failures[0], NoMicrophoneError)
        pipewire.plug("microphone")
        wait_until(link.read, "the microphone to be back")
    finally:
        link.close()


def test_the_doctor_names_the_missing_plugin(pipewire):
    pipewire.wire("")
    assert finding("PipeWire").fix == "sudo apt install --no-remove pipewire-alsa"


def test_the_doctor_notices_a_faint_speaker(pipewire, monkeypatch):
    monkeypatch.setattr("host.service.sound_checks._METER_SECONDS", 0)
    pipewire.plug("microphone")
    pipewire.run("wpctl", "set-volume", "@DEFAULT_AUDIO_SINK@", "10%")
    faint = finding("Volume")
    assert (faint.grade, faint.detail) == (Grade.WARN, "default: 10%")
