"""Where PipeWire has linked this process's streams, which PortAudio cannot tell."""

import json
import os
import subprocess
from dataclasses import dataclass
from typing import Any

_PATIENCE_SECONDS = 2


@dataclass(frozen=True)
class Routing:
    has_our_streams: bool  # or else we have opened a sound card behind PipeWire's back
    hears_a_speaker: bool  # with no microphone, PipeWire gives us what is played in its place


def routing() -> Routing | None:
    """None where PipeWire is not running."""
    try:
        dump = subprocess.run(["pw-dump"], capture_output=True, timeout=_PATIENCE_SECONDS)
        # An object that goes away meanwhile is reported in a second list.
        objects, _ = json.JSONDecoder().raw_decode(dump.stdout.decode(errors="replace"))
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return None
    return _routing_in({found["id"]: found.get("info") or {} for found in objects}, os.getpid())


def _routing_in(infos: dict[int, Any], pid: int) -> Routing:
    props = {key: info.get("props") or {} for key, info in infos.items()}
    clients = {key for key, p in props.items() if str(p.get("application.process.id")) == str(pid)}
    streams = {key for key, p in props.items() if p.get("client.id") in clients}
    links = [(info.get("output-node-id"), info.get("input-node-id")) for info in infos.values()]
    played_to = {target for source, target in links if source in streams}
    heard = {source for source, target in links if target in streams}
    # Listening to a virtual sink that we do not play to is somebody's deliberate wiring.
    speakers = {
        key
        for key, p in props.items()
        if p.get("media.class") == "Audio/Sink" and (key in played_to or "device.id" in p)
    }
    return Routing(bool(streams), bool(heard) and heard <= speakers)
