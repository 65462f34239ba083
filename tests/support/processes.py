"""The processes that a test has started, and theirs."""

from contextlib import suppress
from pathlib import Path


def children(pid, named=""):
    """The children of a process whose command line holds `named`."""
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in listing.read_text().split():
                if named in Path(f"/proc/{child}/cmdline").read_text().replace("\0", " "):
                    found.append(int(child))
    return found


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
