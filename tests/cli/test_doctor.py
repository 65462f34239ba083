import os
import pty
import re
import subprocess
import sys

import pytest

from host import folders
from host.service.findings import Grade
from host.service.installing import System
from host.service.service_checks import check_service
from host.service.unit import Scope
from host.storage.settings import Settings, load_settings
from tests.support.command import favhost
from tests.support.room import virtual_room
from tests.support.table import fetch_models


@pytest.mark.room
def test_a_working_room_is_measured():
    fetch_models()
    with virtual_room(echo_ms=60) as room:
        done = favhost("doctor", env=room.env)
    assert done.returncode == 0, done.stdout
    for measured in (
        r"Device +default",
        r"Microphone .* dB",
        r"ok +Speaker",
        r"Echo .* after \d+ ms",
    ):
        assert re.search(measured, done.stdout)
    assert re.search(r"Recogniser .* heard 'what has been played.*' in \d+ ms", done.stdout, re.I)


def test_each_failure_comes_with_its_fix(tmp_path):
    done = favhost("doctor", "--models-dir", tmp_path, "--input-device", "no such microphone")
    assert done.returncode == 1
    assert re.search(r"FAIL Model .*not installed\n +fix: favhost models fetch", done.stdout)
    assert re.search(r"FAIL Sound .*\n +fix: plug in", done.stdout)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.room
def test_an_unheard_tone_leads_to_the_speaker_that_is_heard(tmp_path):
    folders.config().mkdir(parents=True)
    (folders.config() / "settings.yaml").write_text("# mine\nOutput device: jack\nport: 80\n")
    screen, terminal = pty.openpty()
    os.write(screen, b"y\nn\n")  # try each; did not hear the first
    with virtual_room() as room:
        room.wire("""
            pcm.microphone { type asym capture.pcm { type pulse } }
            pcm.jack { type asym playback.pcm { type pulse device speaker } }
            pcm.loudspeaker { type asym playback.pcm { type pulse device room } }
        """)
        command = [sys.executable, "-m", "host", "doctor", "--models-dir", tmp_path]
        subprocess.run(command, stdin=terminal, stdout=terminal, env=room.env)
    os.close(terminal)
    assert b"jack: the microphone did not hear the tone" in os.read(screen, 65536)
    os.close(screen)
    assert load_settings() == Settings(output_device="loudspeaker", port=80)
    assert (folders.config() / "settings.yaml").read_text().startswith("# mine")


@pytest.mark.room
def test_only_a_user_unit_reaches_the_users_sound_server(tmp_path, monkeypatch):
    with virtual_room() as room:
        # As on a desktop, the server is found through the user's runtime folder alone.
        (room.folder / "pulse").mkdir(mode=0o700, exist_ok=True)
        (room.folder / "pulse/native").symlink_to(room.folder / "socket")
        for name in room.variables.keys() - {"PULSE_SERVER", "PULSE_RUNTIME_PATH"}:
            monkeypatch.setenv(name, room.variables[name])
        monkeypatch.setenv("XDG_RUNTIME_DIR", str(room.folder))
        for scope, grade, gets in (
            (Scope.USER, Grade.OK, "gets the microphone 'default'"),
            (Scope.SYSTEM, Grade.WARN, "gets no sound"),
        ):
            scope.file(tmp_path / scope).parent.mkdir(parents=True)
            scope.file(tmp_path / scope).touch()
            (finding,) = check_service(Settings(), Settings(), System(tmp_path / scope))
            assert (finding.grade, gets in finding.detail) == (grade, True), finding
