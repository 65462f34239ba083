"""A small log for finding faults. Nothing that players say or rank is written to it."""

import logging
import os
import threading
from contextlib import suppress
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from host import folders
from host.text import tidy

MOST_BYTES = 200_000  # in each of two files


def log_file() -> Path:
    return folders.state() / "favhost.log"


def start_log(verbose: bool) -> None:
    """With `verbose`, it also goes to standard error."""
    handlers: list[logging.Handler] = [_PrivateFile(log_file(), "a", MOST_BYTES, 1, delay=True)]
    handlers += [logging.StreamHandler()] if verbose else []
    for handler in handlers:
        handler.setFormatter(_Harmless("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=handlers, force=True)
    logging.getLogger("host").setLevel(logging.DEBUG if verbose else logging.INFO)
    threading.excepthook = lambda failure: logging.getLogger("host").error(
        "A thread stopped.", exc_info=failure.exc_value
    )


class _Harmless(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """Without anything that could steer the terminal that shows it."""
        return "\n    ".join(map(tidy, super().format(record).splitlines()))


class _PrivateFile(RotatingFileHandler):
    def _open(self) -> TextIOWrapper:
        Path(self.baseFilename).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(self.baseFilename, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        return os.fdopen(descriptor, "a", encoding="utf-8")

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A full or read-only disk costs the log, and nothing else."""

    def close(self) -> None:
        with suppress(OSError):
            super().close()
