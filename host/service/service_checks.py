"""Whether the service, which starts outside any login, would get the sound that a terminal gets."""

from collections.abc import Iterator

from host.audio.devices import NoSoundError, find_microphone, find_speaker, list_devices
from host.service import unit
from host.service.findings import Finding, Grade
from host.service.installing import System
from host.service.unit import Scope
from host.storage.settings import Settings

# The variables that lead to a sound server, and that systemd does not give to each kind of unit.
_LACKS = {
    Scope.USER: ("PULSE_SERVER", "PIPEWIRE_"),
    Scope.SYSTEM: ("PULSE_SERVER", "PIPEWIRE_", "XDG_RUNTIME_DIR", "DBUS_"),
}


def check_service(flagged: Settings, saved: Settings, system: System) -> Iterator[Finding]:
    """The service reads the saved settings, and knows nothing of the doctor's flags."""
    installed = system.installed()
    if not installed and not system.running:
        return
    fitting = unit.fitting_scope(unit.choose_account(None), system.root)
    scope = installed[0] if installed else fitting
    here, there = _devices(flagged, ()), _devices(saved, _LACKS[scope])
    detail = f"the {scope} unit {'gets' if installed else 'would get'} {there or 'no sound'}"
    if scope is Scope.SYSTEM and fitting is Scope.USER:
        detail += ", and cannot reach this desktop's sound server"
        yield Finding(Grade.WARN, "Service", detail, "favhost service install")
    elif here and there != here:
        fix = "name devices that it can reach as input_device and output_device in the settings"
        yield Finding(Grade.WARN, "Service", f"{detail}, where this check had {here}", fix)
    elif there:
        yield Finding(Grade.OK, "Service", detail)


def _devices(settings: Settings, without: tuple[str, ...]) -> str | None:
    try:
        devices = list_devices(without)
        microphone = find_microphone(devices, settings.input_device)
        speaker = find_speaker(devices, settings.output_device, settings.input_device)
    except NoSoundError:
        return None
    return f"the microphone {microphone.name!r} and the speaker {speaker.name!r}"
