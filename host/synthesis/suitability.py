"""Whether Piper suits this machine. It imports no sound library, so the doctor can always ask."""

from importlib.util import find_spec

from host.portability import memory_bytes

# With Piper beside even the smallest recogniser, the host holds about 0.66 GB.
_ROOM_FOR_PIPER = 0.8e9


def piper_suits(wanted_voice: str) -> bool:
    """Asking for it by name overrules the memory."""
    has_room = wanted_voice == "auto" and memory_bytes() >= _ROOM_FOR_PIPER
    return (has_room or wanted_voice == "piper") and find_spec("piper") is not None
