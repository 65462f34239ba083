"""favhost service: start at boot, through systemd."""

import argparse
import os
import pwd
import shutil
import subprocess
from pathlib import Path

from host.errors import HostError
from host.service import unit

_UNITS = "etc/systemd/system"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("install", "uninstall", "print"))
    parser.add_argument("--user", help="the account to run as (default: yours)")
    parser.add_argument(
        "--root",
        metavar="DIR",
        type=Path,
        default=Path("/"),
        help="change the system mounted here, such as an SD card, and start nothing",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "print":
        print(unit.unit_text(unit.choose_account(arguments.user)), end="")
        return 0
    if not shutil.which("systemctl"):
        raise HostError(
            "this system has no systemd: start `favhost play --standby` at boot instead"
        )
    system = _System(arguments.root)
    if arguments.action == "install":
        system.install(unit.choose_account(arguments.user))
    else:
        system.uninstall()
    return 0


class _System:
    def __init__(self, root: Path) -> None:
        self._root = root.absolute()
        self._file = self._root / _UNITS / unit.NAME
        self._is_this_one = self._root == Path("/")
        self._running = self._is_this_one and Path("/run/systemd/system").is_dir()

    def install(self, account: pwd.struct_passwd | None) -> None:
        if self._is_this_one:
            _check_reachable(account)
        self._run(
            "install",
            "-D",
            "-m",
            "644",
            "/dev/stdin",
            str(self._file),
            feed=unit.unit_text(account),
        )
        self._systemctl("enable", unit.NAME)
        if self._running:
            self._systemctl("daemon-reload")
            self._systemctl("restart", unit.NAME)
        when = "now and at every boot" if self._running else "at the next boot"
        print(f"Installed {self._file}. The host starts {when}.\nIts log: journalctl -u favhost -f")

    def uninstall(self) -> None:
        if not self._file.exists():
            print("The service is not installed.")
            return
        if self._running:
            self._systemctl("stop", unit.NAME)
        self._systemctl("disable", unit.NAME)
        self._run("rm", "--", str(self._file))
        if self._running:
            self._systemctl("daemon-reload")
        print(f"Removed {self._file}. Saved games, settings and models are untouched.")

    def _systemctl(self, *words: str) -> None:
        self._run("systemctl", *([] if self._running else [f"--root={self._root}"]), *words)

    def _run(self, *command: str, feed: str = "") -> None:
        nearest = next(folder for folder in self._file.parents if folder.exists())
        sudo = [] if os.access(nearest, os.W_OK) else ["sudo"]
        try:
            done = subprocess.run([*sudo, *command], input=feed, text=True, capture_output=True)
        except OSError as error:
            raise HostError(
                f"cannot run {error.filename}: {error.strerror}. Try as root."
            ) from None
        if done.returncode:
            raise HostError(f"`{' '.join(command)}` failed: {done.stderr.strip()}")


def _check_reachable(account: pwd.struct_passwd | None) -> None:
    """A favhost under /root would install well and then fail at every boot."""
    if os.getuid() != 0:
        return
    account = account or pwd.getpwnam("nobody")
    command = [*unit.command(), "--help"]
    try:
        subprocess.run(
            command,
            user=account.pw_uid,
            group=account.pw_gid,
            extra_groups=[],
            cwd="/",
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        raise HostError(
            f"the user {account.pw_name} cannot run {command[0]}. Install favhost as the user who "
            "will run it, or name that user with --user."
        ) from None
