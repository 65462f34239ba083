"""Keeping the pace, volume, speed, packs and names' readings that the table chooses by voice."""

from dataclasses import replace

from host.dialogue.delivery import Pace
from host.session.watcher import Scene, Watcher
from host.storage.preferences import Preferences, load_preferences, save_preferences


class Rememberer(Watcher):
    def __init__(self, set_pace: Pace) -> None:
        self._set_pace = set_pace
        self._seen: Preferences | None = None

    def show(self, scene: Scene) -> None:
        before, now = self._seen, Preferences(scene.delivery, scene.packs, scene.readings)
        self._seen = now
        if before and before != now:
            # Only what has changed: a pace or a pack from the command line is for one evening.
            kept = load_preferences(self._set_pace)
            pace = (
                now.delivery.pace
                if now.delivery.pace != before.delivery.pace
                else kept.delivery.pace
            )
            packs = now.packs if now.packs != before.packs else kept.packs
            delivery, readings = replace(now.delivery, pace=pace), {**kept.readings, **now.readings}
            save_preferences(Preferences(delivery, packs, readings), self._set_pace)
