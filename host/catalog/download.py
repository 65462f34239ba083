"""Fetching one file of a model, and nothing but that file."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from host.catalog.models import Model, ModelFile
from host.errors import HostError

OnProgress = Callable[[int], None]  # told how many more bytes there are, or fewer on a fresh start

_HUB = "https://huggingface.co"
_CHUNK = 1 << 18


class ModelError(HostError):
    """A model cannot be had, or cannot be used."""


def download(file: ModelFile, target: Path, on_progress: OnProgress) -> None:
    """Try each source until `target` has the right hash."""
    failures = []
    for url in map(_mirrored, file.sources):
        target.write_bytes(b"")
        try:
            _fetch_whole(url, file.size, target, on_progress)
            if sha256(target) == file.sha256:
                return
            cause = "the file does not have the catalog's hash"
        except (OSError, HTTPException) as error:
            cause = str(getattr(error, "reason", error))
        failures.append(f"{urlsplit(url).netloc}: {cause}")
        on_progress(-target.stat().st_size)
    raise ModelError(f"could not fetch {file.name} ({'; '.join(failures)})")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def progress_bar(model: Model) -> Iterator[OnProgress]:
    """A bar on a terminal's standard error, and one plain line anywhere else."""
    if not sys.stderr.isatty():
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


def _fetch_whole(url: str, size: int, target: Path, on_progress: OnProgress) -> None:
    """Pick a cut connection up again, for as long as each attempt gets further than the last."""
    while (had := target.stat().st_size) < size:
        try:
            _fetch_rest(url, size, target, on_progress)
        except (OSError, HTTPException):
            if target.stat().st_size <= had:
                raise
        if target.stat().st_size <= had:
            raise ConnectionError(f"the connection was cut after {had} of {size} bytes")


def _fetch_rest(url: str, size: int, target: Path, on_progress: OnProgress) -> None:
    had = target.stat().st_size
    headers = {"User-Agent": "favhost"} | ({"Range": f"bytes={had}-"} if had else {})
    patience = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = int(patience) if patience.isdecimal() else 30
    with urlopen(Request(url, headers=headers), timeout=timeout) as reply, target.open("ab") as out:
        if had and reply.status != HTTPStatus.PARTIAL_CONTENT:
            out.truncate(0)
            out.seek(0)
            on_progress(-had)
        # A server that sends too much fails the hash; it does not get to fill the disk.
        while out.tell() <= size and (chunk := reply.read1(_CHUNK)):
            on_progress(out.write(chunk))
