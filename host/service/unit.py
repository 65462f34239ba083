"""The systemd unit."""

import os
import re
import sys
from enum import StrEnum
from pathlib import Path

from host.errors import BadInputError
from host.portability import Account, account_named, accounts, user_id
from host.service.stopping import Stopped

NAME = "favhost.service"

_ORDINARY_USERS = range(1000, 60000)
_XDG = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")

_UNIT = """\
[Unit]
Description=favhost, a voice host for Eye My Favorite Things
{when}
# Never give up: nobody is there to log in and start it again.
StartLimitIntervalSec=0

[Service]
Type=notify
ExecStart={command} play --standby
{identity}Restart=on-failure
RestartSec=5
# Longer than any wait for a worker, which the host can recover from by itself.
WatchdogSec=180
# Only the host is told to stop, so that its voice lives long enough to say so.
KillMode=mixed
TimeoutStopSec=15
SuccessExitStatus={stopped}
UMask=0077
NoNewPrivileges=yes

[Install]
WantedBy={target}
"""


class Scope(StrEnum):
    """Which systemd runs the unit. Only the user's own can reach that user's sound server."""

    SYSTEM = "system"
    USER = "user"

    def file(self, root: Path = Path("/")) -> Path:
        return root / "etc/systemd" / self / NAME


def fitting_scope(account: Account | None, root: Path = Path("/")) -> Scope:
    """A user unit where a sound server holds the sound card, as on a desktop image."""
    if account is None:
        return Scope.SYSTEM
    signs = (
        "etc/systemd/user/sockets.target.wants/pipewire.socket",
        f"run/user/{account.uid}/pipewire-0",
        f"run/user/{account.uid}/pulse/native",
    )
    return Scope.USER if any(os.path.lexists(root / sign) for sign in signs) else Scope.SYSTEM


def choose_account(name: str | None) -> Account | None:
    """The named user, or else whoever is asking, or else the machine's first ordinary user."""
    if name is None:
        asking = user_id() or int(os.environ.get("SUDO_UID", "0"))
        known = sorted(accounts(), key=lambda a: (a.uid != asking, a.uid))
        return next((a for a in known if a.uid in _ORDINARY_USERS or a.uid == asking != 0), None)
    account = account_named(name)
    if account is None:
        raise BadInputError(f"there is no user called {name!r}")
    if account.uid == 0:
        raise BadInputError("the service runs as an ordinary user, not as root")
    return account


def command() -> list[str]:
    script = Path(sys.executable).with_name("favhost")
    return [str(script)] if script.exists() else [sys.executable, "-m", "host"]


def unit_text(account: Account | None, scope: Scope = Scope.SYSTEM) -> str:
    if scope is Scope.SYSTEM:
        when, target = "After=sound.target network.target", "multi-user.target"
        identity = [*_identity(account), "SupplementaryGroups=audio"]
    elif account:
        # Every user's systemd reads this folder, so the unit says whose it is.
        when = "After=pipewire.service pipewire-pulse.service wireplumber.service"
        when += f"\nConditionUser={account.name}"
        target, identity = "default.target", _moved_folders(account)
    else:
        raise BadInputError("a user unit needs an ordinary user: name one with --user")
    return _UNIT.format(
        when=when,
        command=" ".join(map(_quoted, command())),
        identity="".join(f"{line}\n" for line in identity),
        stopped=Stopped.status,
        target=target,
    )


def owner(user_unit: str) -> Account | None:
    named = re.search("^ConditionUser=(.+)", user_unit, re.MULTILINE)
    return account_named(named[1]) if named else None


def _identity(account: Account | None) -> list[str]:
    if account is None:  # systemd makes a user up, and gives it a home in /var/lib
        return ["DynamicUser=yes", "StateDirectory=favhost", "Environment=HOME=%S/favhost"]
    return [f"User={account.name}", *_moved_folders(account)]


def _moved_folders(account: Account) -> list[str]:
    moved = [name for name in _XDG if os.environ.get(name)] if account.uid == user_id() else []
    return [f"Environment={_quoted(f'{name}={os.environ[name]}')}" for name in moved]


def _quoted(word: str) -> str:
    escaped = word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%")
    return word if escaped == word and not set(word) & set(" \t'") else f'"{escaped}"'
