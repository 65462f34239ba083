"""A speaker's volume, from ALSA's mixer. PipeWire and PulseAudio answer through it too."""

import re
import subprocess

_PATIENCE_SECONDS = 5
_CARD = re.compile(r"hw:\d+")
# Other controls can play too, such as the one that feeds a headset's microphone to its ear.
_MAIN_CONTROL = re.compile(
    r"control '(?:Master|PCM|Speaker|Headphone|Headset)'.*\n(?: .*\n)*?"
    r" .*Playback -?\d+ \[(?P<percent>\d+)%\](?: \[\S+dB\])?(?P<muted> \[off\])?"
)


def playback_percent(device_name: str) -> int | None:
    """On the scale that alsamixer shows, and 0 if muted. None if there is no control to read."""
    card = _CARD.search(device_name)
    command = ["amixer", "-M", "-D", card[0] if card else device_name, "scontents"]
    try:
        listing = subprocess.run(command, capture_output=True, timeout=_PATIENCE_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    if not (control := _MAIN_CONTROL.search(listing.decode(errors="replace"))):
        return None
    return 0 if control["muted"] else int(control["percent"])
