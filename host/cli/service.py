"""favhost service: start at boot, through systemd."""

import argparse
import shutil
from pathlib import Path

from host.errors import HostError
from host.service import unit
from host.service.installing import System
from host.service.unit import Scope

_LOGS = {
    Scope.SYSTEM: "journalctl -u favhost -f",
    Scope.USER: "journalctl --user-unit favhost -f",
}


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
    parser.add_argument(
        "--scope",
        choices=[scope.value for scope in Scope],
        help="the kind of unit (default: user if there is a sound server, as on a desktop)",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.action != "print" and not shutil.which("systemctl"):
        raise HostError(
            "this system has no systemd: start `favhost play --standby` at boot instead"
        )
    system = System(arguments.root)
    if arguments.action == "uninstall":
        _uninstall(system)
        return 0
    account = unit.choose_account(arguments.user)
    scope = Scope(arguments.scope or unit.fitting_scope(account, system.root))
    if arguments.action == "print":
        print(unit.unit_text(account, scope), end="")
        return 0
    system.install(account, scope)
    when = "now and at every boot" if system.running else "at the next boot"
    print(f"Installed {scope.file(system.root)}. The host starts {when}.\nIts log: {_LOGS[scope]}")
    return 0


def _uninstall(system: System) -> None:
    if not system.installed():
        print("The service is not installed.")
    for scope in system.installed():
        system.uninstall(scope)
        print(f"Removed {scope.file(system.root)}. Saved games, settings and models are untouched.")
        if scope is Scope.USER:
            print("The user's services still start at boot; `loginctl disable-linger` ends that.")
