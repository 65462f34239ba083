"""Many spoken games in one process: does anything grow?"""

import os
import tempfile
from pathlib import Path

from host import folders
from host.bench.rig import Rig
from host.bench.usage import usage
from host.session.saving import Saver
from host.simulation.games import example_table
from host.simulation.room import Acoustics, SimulatedRoom
from host.storage.journal import Journal

GAMES = 20


def measure_soak(rig: Rig, games: int = GAMES) -> dict[str, object]:
    """Each game has a seed of its own, so new sentences keep coming. The room has an echo."""
    room, usages, right = SimulatedRoom(Acoustics(echo=0.5)), [], 0
    with tempfile.TemporaryDirectory() as folder, rig.simulation(room) as simulation:
        for seed in range(games):
            saver = Saver(Journal(Path(folder)))
            right += not simulation.play(
                example_table(), rig.players(), seed, saver=saver
            ).differences
            usages.append(usage(os.getpid()))
        saved_games = len(list(Path(folder).iterdir()))
    first, last = usages[0], usages[-1]
    highest = max(after.memory_mb for after in usages)
    cached = sum(file.stat().st_size for file in (folders.cache() / "speech").glob("*"))
    return {
        "games": games,
        "right_results": right,
        "memory_mb_after_first": round(first.memory_mb),
        "memory_mb_highest": round(highest),
        "memory_growth_percent": round(100 * (highest / first.memory_mb - 1), 1),
        "more_processes": last.processes - first.processes,
        "more_threads": last.threads - first.threads,
        "more_open_files": last.open_files - first.open_files,
        "saved_games": saved_games,
        "speech_cache_on_disk_mb": round(cached / 2**20, 1),
    }
