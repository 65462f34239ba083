"""Fetching one file of a model, and nothing but that file."""

import errno
import hashlib
import os
import ssl
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import certifi

from host.catalog.models import Model, ModelFile
from host.errors import HostError

OnProgress = Callable[[int], None]  # told how many more bytes there are, or fewer on a fresh start

_HUB = "https://huggingface.co"
_CHUNK = 1 << 18
_PATIENCE_SECONDS = 30
_HURRIED_SECONDS = 4
_PAUSES = (0.5, 2.0)  # seconds, before each further try
_LONGEST_PAUSE = 20  # that a server may ask for
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)


class ModelError(HostError):
    """A model cannot be had, or cannot be used."""


class UnreachableError(ModelError):
    """The fault lies with the network or the server, so the model may well be had another day."""


def download(file: ModelFile, target: Path, on_progress: OnProgress, hurried: bool) -> None:
    """Try each source until `target` has the right hash. In a hurry, a stall is soon given up."""
    if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
        raise UnreachableError(f"could not fetch {file.name} (HF_HUB_OFFLINE is set)")
    failures, unreachable = [], set()
    for url in map(_mirrored, file.sources):
        if (server := urlsplit(url).netloc) in unreachable:
            continue
        target.write_bytes(b"")
        try:
            _fetch_whole(url, file.size, target, on_progress, hurried)
            if sha256(target) == file.sha256:
                return
            cause = "the file does not have the catalog's hash"
        except (OSError, HTTPException) as error:
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise
            cause = str(getattr(error, "reason", error))
            if _may_pass(error):
                unreachable.add(server)
        failures.append(f"{server}: {cause}")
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


def _mirrored(url: str) -> str:
    """Honour the variable with which Hugging Face's own clients are pointed at a mirror."""
    mirror = os.environ.get("HF_ENDPOINT", "").rstrip("/")
    return mirror + url.removeprefix(_HUB) if mirror and url.startswith(f"{_HUB}/") else url


def _fetch_whole(url: str, size: int, target: Path, on_progress: OnProgress, hurried: bool) -> None:
    """Carry on for as long as each attempt gets further, and try a passing fault again."""
    chosen = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    usual = _HURRIED_SECONDS if hurried else _PATIENCE_SECONDS
    timeout = int(chosen) if chosen.isdecimal() else usual
    pauses, furthest = list(_PAUSES), 0
    while furthest < size:
        try:
            _fetch_rest(url, size, target, on_progress, timeout)
            if (got := target.stat().st_size) <= furthest:
                raise ConnectionError(f"the connection was cut after {got} of {size} bytes")
        except (OSError, HTTPException) as error:
            if target.stat().st_size <= furthest:
                # A stall has had its share of waiting already.
                stalled = isinstance(getattr(error, "reason", error), TimeoutError)
                if stalled or not pauses or not _may_pass(error):
                    raise
                time.sleep(max(pauses.pop(0), 0 if hurried else _pause_asked_for(error)))
        furthest = max(furthest, target.stat().st_size)


def _may_pass(error: Exception) -> bool:
    return not isinstance(error, HTTPError) or error.code in _PASSING_STATUSES


def _pause_asked_for(error: Exception) -> int:
    seconds = error.headers.get("Retry-After", "") if isinstance(error, HTTPError) else ""
    return min(int(seconds), _LONGEST_PAUSE) if seconds.isdecimal() else 0


def _trust() -> ssl.SSLContext:
    """python.org's Python for macOS starts out with no root certificates at all."""
    context = ssl.create_default_context()
    if not context.get_ca_certs():
        context.load_verify_locations(certifi.where())
    return context


def _fetch_rest(url: str, size: int, target: Path, on_progress: OnProgress, timeout: int) -> None:
    had = target.stat().st_size
    headers = {"User-Agent": "favhost"} | ({"Range": f"bytes={had}-"} if had else {})
    request = Request(url, headers=headers)
    with urlopen(request, timeout=timeout, context=_trust()) as reply, target.open("ab") as out:
        if had and reply.status != HTTPStatus.PARTIAL_CONTENT:
            out.truncate(0)
            out.seek(0)
            on_progress(-had)
        # A server that sends too much fails the hash; it does not get to fill the disk.
        while out.tell() <= size and (chunk := reply.read1(_CHUNK)):
            on_progress(out.write(chunk))
