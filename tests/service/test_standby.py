"""The service's own command, on a virtual sound card, with a socket in systemd's place."""

import signal
import socket
import tempfile

import pytest

from host import folders
from tests.support.command import TABLE, in_process
from tests.support.room import virtual_room
from tests.support.table import host_at


@pytest.fixture
def systemd():
    with (
        tempfile.TemporaryDirectory(dir="/tmp") as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.settimeout(60)
        yield listener


@pytest.fixture
def room(systemd):
    with virtual_room() as room:
        room.variables["NOTIFY_SOCKET"] = (
            systemd.getsockname()
        )  # after PulseAudio, which uses it too
        yield room


@pytest.mark.room
def test_wake_resume_back_to_standby_and_stop(systemd, room):
    in_process("play", "--table", TABLE, "--script", "-", feed="next\ntitanic\n")
    folders.config().mkdir(parents=True)
    (folders.config() / "settings.yaml").write_text(
        "wake_phrase: wake up party host\nstandby_minutes: 0.15\n"
    )
    with host_at(room, "--standby", "--voice", "pyttsx3") as table:
        assert [systemd.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        table.wait_for("wake up party host")
        table.wait_for_question()
        table.speak("I think we should order a pizza")
        assert not any("unfinished" in line for line in table.lines)
        table.say("wake up party host", until="unfinished game")
        table.say("yes", "carry on", until="Welcome back")
        table.say("let's take a break", "pause", until="Paused")
        table.wait_for("when you want me")
        table.process.send_signal(signal.SIGTERM)
        table.wait_for("Stopping")
        assert table.process.wait(30) == 128 + signal.SIGTERM
    resumed = in_process("play", "--resume", "--text", feed="resume\nplayed cards\n")
    assert "Titanic" in resumed.stdout
