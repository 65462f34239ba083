"""Putting the unit into a system, and taking it out again."""

import os
import subprocess
from pathlib import Path

from host.errors import HostError
from host.portability import Account, account_named, user_id
from host.service import unit
from host.service.unit import Scope


class System:
    """This machine, or one that is mounted at `root`."""

    def __init__(self, root: Path = Path("/")) -> None:
        self.root = root.absolute()
        self._is_this_one = self.root == Path("/")
        self.running = self._is_this_one and Path("/run/systemd/system").is_dir()

    def installed(self) -> list[Scope]:
        return [scope for scope in Scope if scope.file(self.root).exists()]

    def install(self, account: Account | None, scope: Scope) -> None:
        text = unit.unit_text(account, scope)
        if self._is_this_one:
            _check_reachable(account)
        for old in self.installed():  # two hosts would fight over the sound card
            self.uninstall(old)
        self._write(scope.file(self.root), text)
        self._switch(scope, "enable")
        if scope is Scope.USER and account:
            self._start_at_boot(account)
        self._tell(scope, "daemon-reload")
        self._tell(scope, "restart", unit.NAME)

    def uninstall(self, scope: Scope) -> None:
        self._tell(scope, "stop", unit.NAME)
        self._switch(scope, "disable")
        self._run("rm", "--", str(scope.file(self.root)))
        if scope is Scope.SYSTEM:
            self._tell(scope, "daemon-reload")

    def _start_at_boot(self, account: Account) -> None:
        """Otherwise a user's systemd waits for that user to log in."""
        if self.running:
            self._run("loginctl", "enable-linger", account.name)
        else:
            self._write(self.root / "var/lib/systemd/linger" / account.name, "")

    def _switch(self, scope: Scope, verb: str) -> None:
        options = ["--global"] if scope is Scope.USER else []
        options += [] if self.running else [f"--root={self.root}"]
        self._run("systemctl", *options, verb, unit.NAME)

    def _tell(self, scope: Scope, *words: str) -> None:
        """Give an order to the systemd that runs the unit, if that is running."""
        if not self.running:
            return
        if scope is Scope.SYSTEM:
            self._run("systemctl", *words)
        elif owner := unit.owner(scope.file(self.root).read_text(encoding="utf-8")):
            self._run("systemctl", "start", f"user@{owner.uid}.service")
            self._run("systemctl", "--user", f"--machine={owner.name}@.host", *words)

    def _write(self, file: Path, text: str) -> None:
        self._run("install", "-D", "-m", "644", "/dev/stdin", str(file), feed=text)

    def _run(self, *command: str, feed: str = "") -> None:
        nearest = next(folder for folder in Scope.SYSTEM.file(self.root).parents if folder.exists())
        sudo = [] if os.access(nearest, os.W_OK) else ["sudo"]
        try:
            done = subprocess.run([*sudo, *command], input=feed, text=True, capture_output=True)
        except OSError as error:
            raise HostError(
                f"cannot run {error.filename}: {error.strerror}. Try as root."
            ) from None
        if done.returncode:
            raise HostError(f"`{' '.join(command)}` failed: {done.stderr.strip()}")


def _check_reachable(account: Account | None) -> None:
    """A favhost under /root would install well and then fail at every boot."""
    account = account or account_named("nobody")
    if user_id() != 0 or account is None:
        return
    command = [*unit.command(), "--help"]
    try:
        subprocess.run(
            command,
            user=account.uid,
            group=account.gid,
            extra_groups=[],
            cwd="/",
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        raise HostError(
            f"the user {account.name} cannot run {command[0]}. Install favhost as the user who "
            "will run it, or name that user with --user."
        ) from None
