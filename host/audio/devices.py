"""Finding sound devices. PortAudio can hang or abort, so only child processes ever load it."""

from collections.abc import Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from host.errors import HostError
from host.worker import Worker, WorkerLostError

_OPENING_SECONDS = 10.0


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


def list_devices() -> list[Device]:
    worker = Worker("sound", _report_devices)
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
    """In PortAudio's order, so that a device's place is its number. For child processes."""
    try:
        import sounddevice
    except OSError as error:
        raise NoSoundError(
            "The PortAudio library is missing. Run: sudo apt install libportaudio2"
        ) from error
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
        )
        for number, found in enumerate(sounddevice.query_devices())
    ]


def find_microphone(devices: Sequence[Device], name: str | None) -> Device:
    usable = sorted((d for d in devices if d.inputs), key=lambda d: not d.default_input)
    return _find(usable, name, "microphone", NoMicrophoneError)


def find_speaker(devices: Sequence[Device], name: str | None) -> Device:
    usable = sorted((d for d in devices if d.outputs), key=lambda d: not d.default_output)
    return _find(usable, name, "speaker", NoSoundError)


def _find(usable: list[Device], name: str | None, kind: str, error: type[NoSoundError]) -> Device:
    if not usable:
        raise error(
            f"No sound device was found to use as a {kind}. Plug one in, and check that "
            "this user is in the `audio` group. `favhost doctor` lists what is there."
        )
    wanted = (name or "").strip().casefold()
    matches = [device for device in usable if wanted in device.name.casefold()]
    if not matches:
        names = ", ".join(repr(device.name) for device in usable)
        raise error(f"No {kind} has {name!r} in its name. Plug it in, or choose from {names}.")
    return next((device for device in matches if device.name.casefold() == wanted), matches[0])


def _report_devices(connection: Connection) -> None:
    try:
        connection.send(query_devices())
    except NoSoundError as error:
        connection.send(error)
