import os
import shutil
import subprocess

import pytest

from host.service import unit
from tests.support.command import favhost
from tests.support.needs import require


@pytest.fixture(autouse=True)
def systemd():
    require(shutil.which("systemd-analyze"), "needs systemd")


def verify(text, folder, *options):
    (folder / unit.NAME).write_text(text)
    command = ["systemd-analyze", *options, "verify", folder / unit.NAME]
    env = os.environ | {"XDG_RUNTIME_DIR": str(folder)}
    done = subprocess.run(command, capture_output=True, text=True, env=env)
    return done.returncode, [line for line in done.stderr.splitlines() if "favhost" in line]


@pytest.mark.parametrize("user", [[], ["--user", "daemon"]])
def test_the_unit_passes_systemds_own_check(user, tmp_path):
    text = favhost("service", "print", "--root", tmp_path, *user).stdout
    assert verify(text, tmp_path) == (0, [])
    assert all(part in text for part in ("play --standby", "WatchdogSec=", "Restart=", "=audio"))
    assert "User=" in text
    assert "User=root" not in text


def test_an_awkward_path_is_quoted(tmp_path, monkeypatch):
    program = tmp_path / "100% my games" / "favhost"
    program.parent.mkdir()
    program.touch(0o755)
    monkeypatch.setattr("sys.executable", str(program.with_name("python")))
    assert verify(unit.unit_text(None), tmp_path) == (0, [])


def test_install_enables_it_for_boot_and_uninstall_leaves_nothing(tmp_path):
    assert favhost("service", "install", "--root", tmp_path, "--user", "daemon").returncode == 0
    assert (tmp_path / "etc/systemd/system/multi-user.target.wants" / unit.NAME).is_symlink()
    assert favhost("service", "uninstall", "--root", tmp_path).returncode == 0
    assert list(tmp_path.rglob("favhost*")) == []
    assert "not installed" in favhost("service", "uninstall", "--root", tmp_path).stdout


@pytest.mark.parametrize("user", ["root", "no such user"])
def test_the_user_must_be_an_ordinary_one(user):
    assert favhost("service", "print", "--user", user).returncode == 2


def test_a_desktop_gets_a_user_unit_that_starts_at_boot_in_place_of_the_systems(tmp_path):
    install = ("service", "install", "--root", tmp_path, "--user", "daemon")
    assert favhost(*install).returncode == 0
    user_units = tmp_path / "etc/systemd/user"
    (user_units / "sockets.target.wants").mkdir(parents=True)
    (user_units / "sockets.target.wants/pipewire.socket").symlink_to("/elsewhere/pipewire.socket")

    assert favhost(*install).returncode == 0
    assert (user_units / "default.target.wants" / unit.NAME).is_symlink()
    assert (tmp_path / "var/lib/systemd/linger/daemon").exists()
    assert list((tmp_path / "etc/systemd/system").rglob("favhost*")) == []
    text = (user_units / unit.NAME).read_text()
    assert unit.owner(text).name == "daemon"
    assert "Groups=" not in text  # a user's systemd may not change them, and would not start it
    assert verify(text, tmp_path / "var", "--user") == (0, [])

    assert favhost("service", "uninstall", "--root", tmp_path).returncode == 0
    assert list((tmp_path / "etc").rglob("favhost*")) == []
    assert favhost(*install, "--scope", "system").returncode == 0
    assert not (user_units / unit.NAME).exists()
