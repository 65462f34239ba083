import os
import subprocess
import sys
from contextlib import closing
from multiprocessing.connection import Connection

from host.bench.usage import children, usage, workers
from host.worker import Worker


def test_children_are_counted():
    program = "held = b'x' * 200 * 2**20; print(flush=True); input()"
    before = usage(os.getpid())
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as child:
        child.stdout.readline()
        during = usage(os.getpid())
        child.communicate(b"\n")
    assert during.processes == before.processes + 1
    assert 190 < during.memory_mb - before.memory_mb < 260
    assert during.open_files > before.open_files


def test_workers_are_told_apart_by_their_roles():
    with closing(Worker("one", Connection.recv)), closing(Worker("other", Connection.recv)):
        (one,), (other,) = (workers(os.getpid(), role) for role in ("one", "other"))
        assert one != other
        assert {one, other} <= set(children(os.getpid()))
