"""Fetching one file of a model, and nothing but that file."""

import errno
import hashlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from host.catalog.models import Model, ModelFile
from host.errors import HostError

OnProgress = Callable[[int], None]  # told how many more bytes there are, or fewer on a fresh start

_PATIENCE_SECONDS = 360  # the Hub may ask for a wait of five minutes
_HURRIED_SECONDS = 4


class ModelError(HostError):
    """A model cannot be had, or cannot be used."""


class UnreachableError(ModelError):
    """The fault lies with the network or the server, so the model may well be had another day."""


def download(file: ModelFile, target: Path, on_progress: OnProgress, hurried: bool) -> None:
    """Try each source until `target` has the right hash. In a hurry, a stall is soon given up."""
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    usual = _HURRIED_SECONDS if hurried else _PATIENCE_SECONDS
    patience = max(usual, int(chosen) if chosen.isdecimal() else 0)
    failures, unreachable = [], set()
    for url in file.sources:
        if (server := urlsplit(url).netloc) in unreachable:
            continue
        error = _fetch(url, file.size, target, on_progress, patience)
        if sha256(target) == file.sha256:
            return
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise error
        status = getattr(getattr(error, "response", None), "status_code", None)
        if error and (status is None or status in (408, 429) or status >= 500):
            unreachable.add(server)
        cause = f"HTTP error {status}" if status else error
        failures.append(f"{server}: {cause or 'the file does not have the right hash'}")
        on_progress(-target.stat().st_size)
    failure = UnreachableError if unreachable else ModelError
    raise failure(f"could not fetch {file.name} ({'; '.join(dict.fromkeys(failures))})")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def progress_bar(model: Model, quiet: bool = False) -> Iterator[OnProgress]:
    """A bar on a terminal's standard error, and one plain line anywhere else."""
    if quiet or not sys.stderr.isatty():
        if not quiet:
            print(f"Fetching {model.name} ({model.size / 1e6:.0f} MB)", file=sys.stderr, flush=True)
        yield lambda _: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = f"Fetching {model.name}", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        task = progress.add_task("", total=model.size)
        yield lambda count: progress.advance(task, count)


def _fetch(
    url: str, size: int, target: Path, on_progress: OnProgress, patience: float
) -> Exception | None:
    """The library cannot be told that a table is waiting, so it is watched from outside."""
    try:
        from host.catalog import hub  # slow to import, and seldom needed
    except ValueError as error:
        raise UnreachableError(f"an HF_HUB_ variable should be a whole number: {error}") from None
    errors: list[Exception] = []

    def get() -> None:
        try:
            hub.get(url, out)
        except Exception as error:  # the client, the proxy and TLS each have their own kinds
            errors.append(error)

    with target.open("wb") as out:  # closing it ends a download that was given up
        (job := threading.Thread(target=get, daemon=True)).start()
        got, furthest, deadline = 0, 0, time.monotonic() + patience
        # A server that sends too much fails the hash; it does not get to fill the disk.
        running = True
        while running and got <= size:
            job.join(0.05)
            running = job.is_alive()
            before, got = got, out.tell()
            on_progress(got - before)
            if got > furthest:
                furthest, deadline = got, time.monotonic() + patience
            elif time.monotonic() > deadline:
                return TimeoutError(f"timed out after {furthest} of {size} bytes")
        return errors[0] if errors else None
