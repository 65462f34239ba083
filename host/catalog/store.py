"""The models on this machine: one folder each, named as in the catalog."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from host import folders
from host.catalog import staging
from host.catalog.download import ModelError, UnreachableError, download, progress_bar, sha256
from host.catalog.models import Catalog, Model, ModelFile
from host.storage.settings import Settings

__all__ = ["ModelError", "ModelStore", "UnreachableError"]


class ModelStore:
    def __init__(self, root: Path | None = None, catalog: Catalog | None = None) -> None:
        self.root = (root or folders.models()).expanduser()
        self.catalog = Catalog.load() if catalog is None else catalog

    @classmethod
    def of(cls, settings: Settings) -> "ModelStore":
        return cls(settings.models_dir)

    def folder(self, name: str) -> Path:
        return self.root / self.catalog[name].name

    def has(self, name: str) -> bool:
        try:
            return any(self.folder(name).iterdir())
        except OSError:
            return False

    def damage(self, name: str) -> str | None:
        """What is wrong with an installed model's files, if anything. Reads them all."""
        return staging.damage(self.folder(name))

    def ensure(self, name: str, *, hurried: bool = False, quiet: bool = False) -> Path:
        """The model's folder, fetched first if it is not there.

        Be `hurried` where there is something to fall back on, and `quiet` during a game.
        """
        if not self.has(name):
            self._fetch(self.catalog[name], lambda: not self.has(name), hurried, quiet)
        return self.folder(name)

    def repair(self, name: str, *, hurried: bool = False) -> Path:
        """Like `ensure`, but also fetch a damaged model again. It stays until the new one is in."""

        def needed() -> bool:
            return not self.has(name) or self.damage(name) is not None

        if needed():
            self._fetch(self.catalog[name], needed, hurried)
        return self.folder(name)

    def first_of(
        self, names: Sequence[str], obtain: Callable[[str], object]
    ) -> tuple[str | None, list[str]]:
        """The first model that `obtain` succeeds with, if any, and what went wrong before it.

        An installed model is preferred from then on. So a lesser one of the same engine is not
        fetched merely because the network failed for a moment.
        """
        failures, postponed = [], set()
        for name in names:
            engine = self.catalog[name].engine
            if engine in postponed and not self.has(name):
                continue
            try:
                obtain(name)
            except ModelError as error:
                failures.append(str(error))
                if isinstance(error, UnreachableError):
                    postponed.add(engine)
            else:
                return name, failures
        return None, failures

    def remove(self, name: str) -> None:
        with self._changing(name) as folder:
            staging.discard(folder)

    def adopt(self, paths: Iterable[Path]) -> list[Model]:
        """Install every model whose files are all among these, whatever they are called now."""
        sizes = {file.size for model in self.catalog for file in model.files}
        at_hand = {sha256(path): path for path in paths if path.stat().st_size in sizes}
        whole = [m for m in self.catalog if m.files and all(f.sha256 in at_hand for f in m.files)]
        if not whole:
            raise ModelError(self._why_none_is_whole(set(at_hand)))
        for model in whole:
            with self._changing(model.name):
                self._install(model, lambda file, to: shutil.copyfile(at_hand[file.sha256], to))
        return whole

    def _why_none_is_whole(self, hashes: set[str]) -> str:
        def bytes_at_hand(model: Model) -> int:
            return sum(file.size for file in model.files if file.sha256 in hashes)

        if not any(map(bytes_at_hand, self.catalog)):
            return (
                "None of these files has the hash of a file in the catalog. Bring them whole, and "
                "as they were downloaded: a zip is not to be unpacked."
            )
        nearest = max(self.catalog, key=bytes_at_hand)
        lacking = (file.sources[0] for file in nearest.files if file.sha256 not in hashes)
        return "\n".join([f"{nearest.name} also needs:", *lacking])

    def _fetch(
        self, model: Model, needed: Callable[[], bool], hurried: bool = False, quiet: bool = False
    ) -> None:
        with self._changing(model.name) as folder:
            if not needed():  # another process fetched it while this one waited for the lock
                return
            if not model.files:
                raise ModelError(f"the catalog has no source for it, so put it in {folder}")
            with progress_bar(model, quiet) as on_progress:
                self._install(model, lambda file, to: download(file, to, on_progress, hurried))

    def _install(self, model: Model, obtain: Callable[[ModelFile, Path], object]) -> None:
        with staging.staged(self.folder(model.name)) as stage:
            for file in model.files:
                target = stage / file.name
                obtain(file, target)
                if target.suffix == ".zip":
                    staging.unpack(target, stage)
                    target.unlink()

    @contextmanager
    def _changing(self, name: str) -> Iterator[Path]:
        folder = self.folder(name)
        try:
            with staging.locked(folder):
                yield folder
        except ModelError as error:
            raise type(error)(f"{name}: {error}") from error
        except OSError as error:
            raise ModelError(f"{name}: cannot write to {self.root}: {error.strerror}") from error
