from dataclasses import replace

import pytest

from host import portability
from host.audio.devices import (
    Device,
    NoMicrophoneError,
    NoSoundError,
    find_microphone,
    find_speaker,
)

HDMI = Device("vc4-hdmi-converted", 0, 2, 48_000)
PHONE = Device("Jabra SPEAK 410 USB: Audio (hw:1,0)", 1, 2, 48_000)
SYSTEM = Device("sysdefault", 128, 128, 48_000)
DEFAULT = Device("default", 32, 32, 44_100, default_input=True, default_output=True)
DEVICES = [HDMI, PHONE, SYSTEM, DEFAULT]


@pytest.mark.parametrize(
    ("name", "speaker"), [(None, DEFAULT), (" jabra", PHONE), ("HDMI", HDMI), ("default", DEFAULT)]
)
def test_a_device_is_chosen_by_any_part_of_its_name(name, speaker):
    assert find_speaker(DEVICES, name, None) == speaker


def test_with_no_default_the_first_that_can_listen_is_taken():
    assert find_microphone([HDMI, PHONE], None) == PHONE


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(NoMicrophoneError, match=r"'hdmi' in its name.*Jabra"):
        find_microphone(DEVICES, "hdmi")


def test_no_device_at_all_says_what_to_do():
    with pytest.raises(NoSoundError, match="Plug one in"):
        find_speaker([], None, None)


@pytest.mark.parametrize(
    ("is_linux", "microphone", "outputs", "speaker"),
    [
        (True, None, 2, "Jabra"),
        (True, None, 0, "default"),
        (True, "unplugged", 2, "default"),
        (False, None, 2, "default"),
        (False, "jabra", 2, "Jabra"),
    ],
)
def test_with_no_speaker_named_the_microphones_own_device_is_preferred(
    monkeypatch, is_linux, microphone, outputs, speaker
):
    monkeypatch.setattr(portability, "IS_LINUX", is_linux)
    on_a_pi = [
        Device("bcm2835 Headphones: - (hw:0,0)", 0, 8, 44_100),
        replace(PHONE, outputs=outputs, default_input=True),
        Device("default", 0, 128, 44_100, default_output=True),
    ]
    assert find_speaker(on_a_pi, None, microphone).name.startswith(speaker)
