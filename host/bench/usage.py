"""What a process and all its children are using, from Linux's /proc."""

from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path

from host.errors import HostError
from host.portability import clock_ticks_a_second


@dataclass(frozen=True)
class Usage:
    processes: int
    threads: int
    open_files: int
    memory_mb: float  # resident; a library that two processes share counts twice
    peak_memory_mb: float  # each process's own peak, added up
    cpu_seconds: float


def usage(pid: int) -> Usage:
    others = children(pid)
    family = [astuple(_own(Path(f"/proc/{pid}")))]
    for child in others:
        with suppress(OSError, KeyError):  # it has just exited
            family.append(astuple(usage(child)))
    return Usage(*map(sum, zip(*family, strict=True)))


def children(pid: int) -> list[int]:
    if not Path("/proc/self/status").exists():
        raise HostError("This is measured through /proc, which only Linux has.")
    found: list[int] = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # the thread has just ended
            found += map(int, listing.read_text().split())
    return found


def workers(pid: int, role: str) -> list[int]:
    """The children that `Worker` started in this role."""
    found = []
    for child in children(pid):
        with suppress(OSError):  # it has just exited
            found += [child] if f"\0{role}\0" in Path(f"/proc/{child}/cmdline").read_text() else []
    return found


def _own(folder: Path) -> Usage:
    status = dict(line.split(":", 1) for line in (folder / "status").read_text().splitlines())
    memory, peak = (int(status[key].split()[0]) / 1024 for key in ("VmRSS", "VmHWM"))
    user, system = (folder / "stat").read_text().rpartition(")")[2].split()[11:13]
    cpu_seconds = (int(user) + int(system)) / clock_ticks_a_second()
    files = len(list((folder / "fd").iterdir()))
    return Usage(1, int(status["Threads"]), files, memory, peak, cpu_seconds)
