"""A simulation of a slow machine: recognition and synthesis run for one moment in six."""

import os
import time
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from host.bench.pace import TimedRoom
from host.bench.rig import Rig, milliseconds
from host.bench.usage import children
from host.portability import hold_process
from host.simulation.games import example_table
from host.worker import Worker

SLOWER = 6  # about a Raspberry Pi 4, by published figures

_RUNNING_SECONDS = 0.004
_LATE = 0.5


def measure_slow(rig: Rig) -> dict[str, object]:
    """The host's own process, and so the understanding, runs at full speed."""
    room = TimedRoom()
    with rig.simulation(room) as simulation:
        simulation.warm_up()
        workers = children(os.getpid())
        with closing(Worker("bench", _throttle, workers)):
            room.may_skip = lambda: simulation.console.speaking and not simulation.console.rendering
            game = simulation.play(
                example_table(), rig.players(), watchers=[room], on_remark=room.begin_exchange
            )
        _hold(workers, False)
    replies = [e.reply_seconds for e in room.exchanges if e.reply_seconds is not None]
    late = [e for e in room.exchanges if (e.reply_seconds or 0) > _LATE]
    return {
        "times_slower": SLOWER,
        "reply_ms_p50": milliseconds(replies, 50),
        "reply_ms_p95": milliseconds(replies, 95),
        "replies": len(replies),
        "unanswered": len(room.exchanges) - len(replies),
        "replies_over_half_a_second": len(late),
        "of_which_cued": sum(exchange.cued for exchange in late),
        "right_result": not game.differences,
    }


def _throttle(_: Connection, pids: list[int]) -> None:
    while True:
        began = time.monotonic()
        _hold(pids, False)
        time.sleep(_RUNNING_SECONDS)
        _hold(pids, True)
        time.sleep((SLOWER - 1) * (time.monotonic() - began))


def _hold(pids: list[int], held: bool) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            hold_process(pid, held)
