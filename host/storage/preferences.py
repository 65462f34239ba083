"""What the table has chosen by voice, kept for the next evening."""

import json
import logging
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from host import folders
from host.dialogue.delivery import MAX_STEPS, Delivery, Pace
from host.text import MAX_NAME_LENGTH, tidy


@dataclass(frozen=True)
class Preferences:
    delivery: Delivery
    packs: tuple[str, ...] = ()  # by name
    readings: Mapping[str, str] = field(default_factory=dict)  # how players' names are said


def load_preferences(set_pace: Pace) -> Preferences:
    """A pace gives way to one that has been set in the settings since. Damage loses only these."""
    try:
        kept = json.loads(_file().read_bytes())
        volume, speed = (max(-MAX_STEPS, min(MAX_STEPS, int(kept[k]))) for k in ("volume", "speed"))
        delivery = Delivery(volume, speed, Pace(kept["pace"]))
        if kept["set_pace"] != set_pace:
            delivery = replace(delivery, pace=set_pace)
        taught = dict(kept.get("readings", {})).items()
        readings = {str(name): tidy(str(said))[:MAX_NAME_LENGTH] for name, said in taught}
        return Preferences(delivery, tuple(map(str, kept["packs"])), readings)
    except (OSError, ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Preferences(Delivery(pace=set_pace))


def save_preferences(preferences: Preferences, set_pace: Pace) -> None:
    kept = asdict(preferences.delivery) | {"set_pace": set_pace, "packs": preferences.packs}
    kept["readings"] = dict(preferences.readings)
    draft = _file().with_suffix(".part")
    try:
        draft.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.write_text(json.dumps(kept), encoding="utf-8")
        draft.replace(_file())
    except OSError as error:
        logging.getLogger(__name__).warning("Cannot keep the table's choices: %s", error)


def _file() -> Path:
    return folders.state() / "preferences.json"
