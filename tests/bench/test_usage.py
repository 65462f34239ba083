import os
import subprocess
import sys

from host.bench.usage import usage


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
