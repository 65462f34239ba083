"""The settings file. Flags of the same name override it."""

import dataclasses
import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from host import engines, folders
from host.dialogue.delivery import Pace
from host.errors import BadFileError
from host.rules import editions
from host.storage.decoding import read_text
from host.storage.nodes import Node, quoted
from host.storage.packs import is_path
from host.storage.yaml_reader import read_yaml
from host.text import MAX_NAME_LENGTH

MAX_SETTING_LENGTH = 1_000

ENGINES = ("auto", *sorted(engines.ENGINES))
VOICES = ("auto", "pyttsx3", "piper")
EDITIONS = tuple(editions.EDITIONS)
PACES = tuple(pace.value for pace in Pace)
PORTS = range(65_536)

_DECIMAL = re.compile(r"\d{1,6}(\.\d+|,\d\d?)?")
_YES = ("yes", "true", "on", "1")
_NO = ("no", "false", "off", "0")


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    engine: str = "auto"
    voice: str = "auto"
    edition: str = "second"
    pace: str = "brisk"  # of live play
    family: bool = False  # locks out adult packs
    keep_score: bool = False  # and learn no titles from paper
    host_name: str = ""  # what the table calls the host, besides the language's own word
    packs: tuple[str, ...] = ()
    input_device: str | None = None  # any part of its name
    output_device: str | None = None
    models_dir: Path | None = None  # a folder of the user's own, used in place of the store
    echo_cancellation: bool = True
    record: Path | None = None  # a folder to keep what the microphone heard in
    wake_phrase: str | None = None  # None: the language's own
    standby_minutes: float = 15  # of silence, before the host goes back to standby
    phones: bool = False
    port: int = 8765
    bind: str = "0.0.0.0"


def settings_file() -> Path:
    """Where the settings are, or would be."""
    usual = folders.config() / "settings.yaml"
    short = usual.with_suffix(".yml")
    return short if os.path.lexists(short) and not os.path.lexists(usual) else usual


def load_settings() -> Settings:
    return _settings_in(settings_file())


def _settings_in(path: Path) -> Settings:
    if not os.path.lexists(path) or (root := read_yaml(path)).blank:
        return Settings()
    names = [field.name for field in dataclasses.fields(Settings)]
    fields = root.fields("the settings file", names, synonyms={"pack": "packs"})
    return Settings(
        **{name: _READERS.get(name, _text)(node, quoted(name)) for name, node in fields.items()}
    )


def save_setting(name: str, text: str) -> Path:
    """Change one setting, and leave every other line of the file as the user wrote it."""
    path = settings_file()
    before = read_text(path) if os.path.lexists(path) else ""
    wanted = dataclasses.replace(load_settings(), **dict[str, Any]({name: text}))
    line = f"{name}: {json.dumps(text, ensure_ascii=False)}"
    key = name.replace("_", "[-_ ]?")
    after, changes = re.subn(rf"(?im)^( *){key} *:.*", lambda old: old[1] + line, before)
    if not changes:
        after = f"{before.rstrip()}\n{line}\n".lstrip("\n")
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(after, encoding="utf-8")
        with suppress(BadFileError):  # a layout that one more line does not fit into
            if _settings_in(draft) == wanted:
                path.write_text(after, encoding="utf-8")  # in place, as it may be a link
                return path
        cause = "could not be changed without disturbing the rest"
    except OSError as error:
        cause = f"cannot be written: {error.strerror}"
    finally:
        with suppress(OSError):
            draft.unlink()
    raise BadFileError(path, None, f"{cause}. Add this yourself: {line}")


def _text(node: Node, what: str) -> str:
    return node.text(what, MAX_SETTING_LENGTH)


def _switch(node: Node, what: str) -> bool:
    text = _text(node, what).casefold()
    if text not in _YES + _NO:
        raise node.fault(f"{what} should be yes or no, not {quoted(text)}")
    return text in _YES


def _port(node: Node, what: str) -> int:
    text = _text(node, what)
    if not text.isdecimal() or int(text) not in PORTS:
        raise node.fault(f"{what} should be a number from 0 to {PORTS[-1]}, not {quoted(text)}")
    return int(text)


def _minutes(node: Node, what: str) -> float:
    text = _text(node, what)
    if not _DECIMAL.fullmatch(text) or not (minutes := float(text.replace(",", "."))):
        raise node.fault(f"{what} should be a number above 0, such as 15, not {quoted(text)}")
    return minutes


def _folder(node: Node, what: str) -> Path:
    text = _text(node, what)
    if text.casefold() in (*_YES, *_NO, "null", "none"):
        raise node.fault(f"{what} should be a folder, not {quoted(text)}; or leave the line out")
    return _beside(node, text)


def _packs(node: Node, what: str) -> tuple[str, ...]:
    names = (name for name, _ in node.texts(what, MAX_SETTING_LENGTH))
    return tuple(str(_beside(node, name)) if is_path(name) else name for name in names)


def _beside(node: Node, path: str) -> Path:
    """A relative path starts at the settings file, wherever the host is started from."""
    return node.file.parent / os.path.expanduser(path)  # noqa: PTH111 - Path's own may raise


_READERS: dict[str, Callable[[Node, str], Any]] = {
    "engine": lambda node, what: node.choice(what, ENGINES),
    "voice": lambda node, what: node.choice(what, VOICES),
    "edition": lambda node, what: node.choice(what, EDITIONS),
    "pace": lambda node, what: node.choice(what, PACES),
    "family": _switch,
    "keep_score": _switch,
    "host_name": lambda node, what: node.text(what, MAX_NAME_LENGTH),
    "packs": _packs,
    "models_dir": _folder,
    "echo_cancellation": _switch,
    "record": _folder,
    "standby_minutes": _minutes,
    "phones": _switch,
    "port": _port,
}
