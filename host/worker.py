"""A child process for native code that may hang or crash, and so must be killable."""

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from typing import Any


class WorkerLostError(Exception):
    """The child died, or did not answer in time."""


class Worker:
    """Runs `job(connection, *arguments)` in a new interpreter, which never outlives this one."""

    def __init__(self, role: str, job: Callable[..., None], *arguments: object) -> None:
        self._connection, theirs = multiprocessing.Pipe()
        with theirs:
            # The role is there for `ps`. Native libraries chatter, so nothing is shown.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, role, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            )
        self._connection.send((job, arguments))

    def send(self, message: object, timeout: float = 60) -> None:
        """A large message waits for the child to read it. One that does not is killed."""
        watchdog = threading.Timer(timeout, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            with self._whole_message():
                self._connection.send(message)
        except OSError as error:
            raise WorkerLostError("it stopped") from error
        finally:
            watchdog.cancel()

    def receive(self, timeout: float) -> Any:
        try:
            if self._connection.poll(timeout):
                with self._whole_message():
                    return self._connection.recv()
        except (EOFError, OSError) as error:
            raise WorkerLostError("it stopped") from error
        raise WorkerLostError(f"it gave no answer in {timeout:.0f} s")

    def kill(self) -> None:
        """End the child. Any thread that is waiting on it gets a WorkerLostError."""
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        self._connection.close()
        if self._process.stdin:
            self._process.stdin.close()

    @contextlib.contextmanager
    def _whole_message(self) -> Iterator[None]:
        """A signal that cuts a message in two would make nonsense of all that follow."""
        try:
            yield
        except BaseException:
            self.close()
            raise


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # nothing is ever written, so this returns when the parent goes
    os._exit(0)


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    connection = Connection(int(sys.argv[-1]))
    with contextlib.suppress(EOFError, BrokenPipeError):
        job, arguments = connection.recv()
        job(connection, *arguments)
    os._exit(0)  # the exit handlers of a frozen sound library never return


if __name__ == "__main__":
    _main()
