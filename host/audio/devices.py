"""Finding sound devices. PortAudio can hang or abort, so only child processes ever load it."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from host import portability
from host.errors import HostError
from host.worker import Worker, WorkerLostError

_OPENING_SECONDS = 10.0
_HDMI_CONVERTERS = Path(__file__).with_name("hdmi.conf")
_RAW_HDMI = re.compile(r"vc4-hdmi(-\d)?(:|$)")
_CARD_NUMBER = re.compile(r" \((plug)?hw:\d+,\d+\)$")


class NoSoundError(HostError):
    """There is no usable microphone or speaker. The message says what to do about it."""


class NoMicrophoneError(NoSoundError):
    """The speaker may well work."""


@dataclass(frozen=True)
class Device:
    name: str
    inputs: int
    outputs: int
    rate: int
    default_input: bool = False
    default_output: bool = False
    number: int = 0  # PortAudio's

    @property
    def lasting_name(self) -> str:
        """Without ALSA's number for the card, which can change from one boot to the next."""
        return _CARD_NUMBER.sub("", self.name)


def list_devices(without: tuple[str, ...] = ()) -> list[Device]:
    """As a process sees them that lacks the environment variables that start with `without`."""
    worker = Worker("sound", _report_devices, without)
    try:
        devices: list[Device] = first_answer(worker)
    finally:
        worker.close()
    return devices


def first_answer(worker: Worker) -> Any:
    """What a sound worker says once PortAudio is up, or the reason that it is not."""
    try:
        answer = worker.receive(_OPENING_SECONDS)
    except WorkerLostError as error:
        raise NoSoundError(
            f"The sound system is not working: {error}. "
            "Plug the device in again, or restart the sound server."
        ) from error
    if isinstance(answer, NoSoundError):
        raise answer
    return answer


def query_devices() -> list[Device]:
    """Those that PortAudio can use. For child processes."""
    portability.add_alsa_configuration(_HDMI_CONVERTERS)
    try:
        import sounddevice
    except OSError as error:
        fix = portability.how_to_install("libportaudio2")
        raise NoSoundError(f"The PortAudio library is missing. Run: {fix}") from error
    except Exception as error:  # PortAudioError, which cannot be named until the import works
        raise NoSoundError(f"The sound system did not start: {error}") from error
    default_input, default_output = sounddevice.default.device
    return [
        Device(
            found["name"],
            found["max_input_channels"],
            found["max_output_channels"],
            round(found["default_samplerate"]),
            number == default_input,
            number == default_output,
            number,
        )
        for number, found in enumerate(sounddevice.query_devices())
        if not _RAW_HDMI.match(found["name"])
    ]


def find_microphone(devices: Sequence[Device], name: str | None) -> Device:
    usable = sorted((d for d in devices if d.inputs), key=lambda d: not d.default_input)
    return _find(usable, name, "microphone", NoMicrophoneError)


def find_speaker(devices: Sequence[Device], name: str | None, microphone: str | None) -> Device:
    """With no name, the microphone's own device if that can play.

    ALSA's default output is merely the first card, which on a Pi is an empty socket. On other
    systems somebody chose it, so it gives way only to a microphone that was named.
    """
    own = None
    if not name and (microphone or portability.IS_LINUX):
        with suppress(NoMicrophoneError):
            own = find_microphone(devices, microphone)
    usable = sorted(
        (d for d in devices if d.outputs), key=lambda d: (d != own, not d.default_output)
    )
    return _find(usable, name, "speaker", NoSoundError)


def _find(usable: list[Device], name: str | None, kind: str, error: type[NoSoundError]) -> Device:
    if not usable:
        raise error(
            f"No sound device was found to use as a {kind}. Plug one in, and "
            f"{portability.how_to_allow_sound()}. `favhost doctor` lists what is there."
        )
    wanted = (name or "").strip().casefold()
    matches = [device for device in usable if wanted in device.name.casefold()]
    if not matches:
        names = ", ".join(repr(device.name) for device in usable)
        raise error(f"No {kind} has {name!r} in its name. Plug it in, or choose from {names}.")
    return next((device for device in matches if device.name.casefold() == wanted), matches[0])


def _report_devices(connection: Connection, without: tuple[str, ...]) -> None:
    for variable in [name for name in os.environ if name.startswith(without)]:
        del os.environ[variable]
    try:
        connection.send(query_devices())
    except NoSoundError as error:
        connection.send(error)
