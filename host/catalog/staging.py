"""Building a folder out of sight, so that it is either whole or absent, even after a power cut."""

import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from filelock import FileLock

from host.catalog.download import ModelError

_CHECKSUMS = "checksums.json"
_MAX_EXPANSION = 20  # speech models hardly compress, so an archive that grows more is not one


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other threads and processes from building or removing this folder meanwhile."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f".{folder.name}.lock")):
        yield


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """An empty folder that replaces `folder` if the block ends well. Hold the lock around it."""
    stage = folder.with_name(f".{folder.name}.part")
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    try:
        yield stage
        sums = {file.relative_to(stage).as_posix(): _checksum(file) for file in _files(stage)}
        (stage / _CHECKSUMS).write_text(json.dumps(sums, indent=1), encoding="utf-8")
        for file in _files(stage):
            with file.open("r+b") as written:  # Windows syncs only what is open for writing
                os.fsync(written.fileno())
        discard(folder)
        stage.rename(folder)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def discard(folder: Path) -> None:
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        doomed = folder.with_name(f".{folder.name}.old")
        shutil.rmtree(doomed, ignore_errors=True)
        folder.rename(doomed)
        shutil.rmtree(doomed)


def damage(folder: Path) -> str | None:
    """What has gone wrong with a staged folder since. One made by hand has nothing to check."""
    try:
        sums = dict(json.loads((folder / _CHECKSUMS).read_bytes()))
    except FileNotFoundError:
        return None
    except (OSError, ValueError, TypeError, RecursionError):
        return f"{_CHECKSUMS} cannot be read"
    for name, expected in sums.items():
        try:
            if _checksum(folder / name) != expected:
                return f"{name} has changed"
        except OSError:
            return f"{name} is missing or cannot be read"
    return None


def unpack(archive: Path, folder: Path) -> None:
    """Extract a zip, without the single top folder that most of them have."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = {m: PurePosixPath(m.filename) for m in zipped.infolist() if not m.is_dir()}
            for path in map(PurePosixPath, zipped.namelist()):
                if path.is_absolute() or ".." in path.parts or set("\\:") & set(str(path)):
                    raise ModelError(f"{archive.name} has a path that leaves its folder: {path}")
            if sum(m.file_size for m in members) > _MAX_EXPANSION * archive.stat().st_size:
                raise ModelError(f"{archive.name} unpacks to far more than a model would")
            tops = {path.parts[0] if len(path.parts) > 1 else "" for path in members.values()}
            top = tops.pop() if len(tops) == 1 else ""
            for member, path in members.items():
                target = folder / path.relative_to(top)
                target.parent.mkdir(parents=True, exist_ok=True)
                with zipped.open(member) as source, target.open("wb") as out:
                    shutil.copyfileobj(source, out)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise ModelError(f"{archive.name} is not a whole zip: {error}") from error


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _checksum(path: Path) -> int:
    # This guards against a failing memory card at each load, so it must be quick rather than hard.
    total = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            total = zlib.crc32(chunk, total)
    return total
