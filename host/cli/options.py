"""Flags that override the settings file."""

import argparse
import dataclasses
from pathlib import Path
from typing import Any

from host.storage.settings import EDITIONS, ENGINES, PACES, PORTS, VOICES, Settings, load_settings


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) not in PORTS:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {PORTS[-1]}")
    return int(text)


_FLAGS: dict[str, dict[str, Any]] = {
    "engine": {"choices": ENGINES, "help": "the recogniser (default: auto)"},
    "voice": {"choices": VOICES, "help": "the host's voice (default: auto)"},
    "edition": {"choices": EDITIONS, "help": "whose rules to follow (default: second)"},
    "pace": {"choices": PACES, "help": "how much the host says (default: brisk; scripts: full)"},
    "family": {"action": "store_const", "const": True, "help": "lock out the packs for adults"},
    "keep_score": {"action": "store_const", "const": True, "help": "skip dictating the cards"},
    "language": {"metavar": "CODE", "help": "the language of play (default: en)"},
    "input_device": {"metavar": "NAME", "help": "the microphone, by any part of its name"},
    "output_device": {"metavar": "NAME", "help": "the speaker, by any part of its name"},
    "models_dir": {"metavar": "DIR", "type": Path, "help": "a folder of speech models"},
    "record": {"metavar": "DIR", "type": Path, "help": "keep what the microphone hears"},
    "phones": {"action": "store_const", "const": True, "help": "serve a page for phones"},
    "port": {"type": _port, "help": "the port of that page (default: 8765)"},
    "bind": {"metavar": "ADDRESS", "help": "the address to serve it on (default: all)"},
}


def add_settings(parser: argparse.ArgumentParser, *names: str) -> None:
    """Add a flag for each of these settings, or for all that have one."""
    for name in names or _FLAGS:
        parser.add_argument("--" + name.replace("_", "-"), **_FLAGS[name])


def settings_from(arguments: argparse.Namespace) -> Settings:
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    return dataclasses.replace(load_settings(), **{n: given[n] for n in _FLAGS if n in given})
