import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from host.synthesis.isolated import _serve
from host.worker import Worker, WorkerLostError
from tests.support.processes import children, is_running
from tests.support.room import wait_until


def idle_worker():
    """Any job that waits for messages will do, but the child must be able to import it."""
    before = set(children(os.getpid()))
    worker = Worker("test", _serve, float)
    worker.receive(60)
    (pid,) = set(children(os.getpid())) - before
    return worker, pid


def test_a_child_that_says_nothing_is_reported():
    worker, pid = idle_worker()
    with pytest.raises(WorkerLostError, match="no answer"):
        worker.receive(0.05)
    worker.close()
    assert not is_running(pid)


def test_a_child_that_dies_is_reported():
    worker, pid = idle_worker()
    os.kill(pid, signal.SIGSEGV)
    with pytest.raises(WorkerLostError, match="stopped"):
        worker.receive(60)
    worker.close()


def test_sending_to_a_frozen_child_does_not_block_for_ever():
    worker, pid = idle_worker()
    os.kill(pid, signal.SIGSTOP)
    with pytest.raises(WorkerLostError):
        worker.send(bytes(10_000_000), timeout=0.2)
    worker.close()


def test_a_busy_child_dies_with_a_parent_that_is_killed():
    program = (
        "from host.worker import Worker;"
        "from host.synthesis.isolated import _serve; import functools, time;"
        "worker = Worker('test', _serve, functools.partial(time.sleep, 600)); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", program]) as parent:
        try:
            (child,) = wait_until(lambda: children(parent.pid, "host.worker"), "the child")
        finally:
            parent.kill()
    wait_until(lambda: not is_running(child), "the child to go")


def test_a_bug_in_the_child_is_told_from_a_crash_and_logged_with_its_traceback(caplog):
    worker = Worker("test", _serve, partial(int, "seven"))
    with pytest.raises(WorkerLostError, match="invalid literal"):
        worker.receive(60)
    worker.close()
    assert "in _serve" in caplog.text


def test_what_the_child_writes_to_standard_error_is_logged(caplog):
    caplog.set_level("INFO")
    worker = Worker("test", _serve, partial(os.write, 2, b"ALSA is unhappy\n"))
    wait_until(lambda: "test: ALSA is unhappy" in caplog.text, "the line")
    worker.close()


def test_threads_may_close_a_worker_together_while_another_waits_for_it():
    worker, pid = idle_worker()
    with ThreadPoolExecutor(5) as pool:
        waiting = pool.submit(worker.receive, 60)
        closings = [pool.submit(worker.close) for _ in range(4)]
    assert [closing.exception() for closing in closings] == [None] * 4
    assert isinstance(waiting.exception(), WorkerLostError)
    assert not is_running(pid)
