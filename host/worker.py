"""A child process for native code that may hang or crash, and so must be killable."""

import contextlib
import faulthandler
import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import IO, Any

from host import portability

_log = logging.getLogger(__name__)

_LONGEST_LINE = 2000
_VARIABLES = {
    "OPENBLAS_NUM_THREADS": "1",
    # On AMD processors, CTranslate2 would keep a kernel for every length of recording.
    "ONEDNN_PRIMITIVE_CACHE_CAPACITY": "32",
    **portability.native_library_variables(),
}


class WorkerLostError(Exception):
    """The child died, or did not answer in time."""


@dataclass(frozen=True)
class _Failure:
    """An exception in the child, as opposed to a native crash."""

    cause: str
    traceback: str


class Worker:
    """Runs `job(connection, *arguments)` in a new interpreter, which never outlives this one."""

    def __init__(self, role: str, job: Callable[..., None], *arguments: object) -> None:
        self._role = role
        self._in_use = threading.RLock()
        self._connection, theirs = multiprocessing.Pipe()
        with theirs:
            # The role is there for `ps`. Native libraries chatter, which goes to the log.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, role, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env={**os.environ, **_VARIABLES},
                **portability.handing_down(theirs.fileno()),
            )
        threading.Thread(target=self._log_errors, args=[self._process.stderr], daemon=True).start()
        self._connection.send((job, arguments))

    def send(self, message: object, timeout: float = 60) -> None:
        """A large message waits for the child to read it. One that does not is killed."""
        watchdog = threading.Timer(timeout, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            with self._in_use, self._whole_message():
                self._connection.send(message)
        except OSError:
            while True:  # this ends in the error, with its cause if the child gave one
                self.receive(0)
        finally:
            watchdog.cancel()

    def receive(self, timeout: float) -> Any:
        try:
            with self._in_use:
                if not self._connection.poll(timeout):
                    raise WorkerLostError(f"it gave no answer in {timeout:.0f} s")
                with self._whole_message():
                    message = self._connection.recv()
        except (EOFError, OSError) as error:
            raise WorkerLostError("it stopped") from error
        if isinstance(message, _Failure):
            _log.error("The %s raised an exception:\n%s", self._role, message.traceback)
            raise WorkerLostError(message.cause)
        return message

    def kill(self) -> None:
        """End the child. Any thread that is waiting on it gets a WorkerLostError."""
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        """Safe from any thread, and more than once."""
        self.kill()  # first, so that a thread that is waiting lets go
        with self._in_use:
            self._connection.close()
            if self._process.stdin:
                self._process.stdin.close()

    def _log_errors(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(_LONGEST_LINE):
                _log.info("%s: %s", self._role, line.decode(errors="replace").rstrip())

    @contextlib.contextmanager
    def _whole_message(self) -> Iterator[None]:
        """A signal that cuts a message in two would make nonsense of all that follow."""
        try:
            yield
        except OSError:
            raise
        except BaseException:
            self.close()
            raise


def _exit_with_parent(lifeline: int) -> None:
    os.read(lifeline, 1)  # nothing is ever written, so this returns when the parent goes
    os._exit(0)


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    # On Windows, a read that waits on standard input can block the loading of a library.
    lifeline = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    threading.Thread(target=_exit_with_parent, args=[lifeline], daemon=True).start()
    connection = portability.inherited_pipe(int(sys.argv[-1]))
    faulthandler.enable()  # so that the log shows where a native crash came from
    with contextlib.suppress(OSError):
        try:
            job, arguments = connection.recv()
            job(connection, *arguments)
        except EOFError:
            pass
        except Exception as error:  # the speech libraries raise the bare class
            connection.send(_Failure(str(error) or type(error).__name__, traceback.format_exc()))
    os._exit(0)  # the exit handlers of a frozen sound library never return


if __name__ == "__main__":
    from host import worker  # by this name, so that the parent can unpickle its classes

    worker._main()
