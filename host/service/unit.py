"""The systemd unit."""

import os
import pwd
import sys
from pathlib import Path

from host.errors import BadInputError
from host.service.stopping import Stopped

NAME = "favhost.service"

_ORDINARY_USERS = range(1000, 60000)
_XDG = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")

_UNIT = """\
[Unit]
Description=favhost, a voice host for Eye My Favorite Things
After=sound.target network.target
# Never give up: nobody is there to log in and start it again.
StartLimitIntervalSec=0

[Service]
Type=notify
ExecStart={command} play --standby
{identity}
SupplementaryGroups=audio
Restart=on-failure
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
WantedBy=multi-user.target
"""


def choose_account(name: str | None) -> pwd.struct_passwd | None:
    """The named user, or else whoever is asking, or else the machine's first ordinary user."""
    if name is None:
        asking = int(os.environ.get("SUDO_UID", "0") if os.getuid() == 0 else os.getuid())
        accounts = sorted(pwd.getpwall(), key=lambda a: (a.pw_uid != asking, a.pw_uid))
        fit = (a for a in accounts if a.pw_uid in _ORDINARY_USERS or a.pw_uid == asking != 0)
        return next(fit, None)
    try:
        account = pwd.getpwnam(name)
    except KeyError:
        raise BadInputError(f"there is no user called {name!r}") from None
    if account.pw_uid == 0:
        raise BadInputError("the service runs as an ordinary user, not as root")
    return account


def command() -> list[str]:
    script = Path(sys.executable).with_name("favhost")
    return [str(script)] if script.exists() else [sys.executable, "-m", "host"]


def unit_text(account: pwd.struct_passwd | None) -> str:
    return _UNIT.format(
        command=" ".join(map(_quoted, command())),
        identity="\n".join(_identity(account)),
        stopped=Stopped.status,
    )


def _identity(account: pwd.struct_passwd | None) -> list[str]:
    if account is None:  # systemd makes a user up, and gives it a home in /var/lib
        return ["DynamicUser=yes", "StateDirectory=favhost", "Environment=HOME=%S/favhost"]
    moved = [name for name in _XDG if os.environ.get(name)] if account.pw_uid == os.getuid() else []
    folders = (f"Environment={_quoted(f'{name}={os.environ[name]}')}" for name in moved)
    return [f"User={account.pw_name}", *folders]


def _quoted(word: str) -> str:
    escaped = word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%")
    return word if escaped == word and not set(word) & set(" \t'") else f'"{escaped}"'
