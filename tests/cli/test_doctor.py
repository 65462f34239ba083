import re

import pytest

from tests.support.command import favhost
from tests.support.room import virtual_room


@pytest.mark.room
def test_a_working_room_is_measured():
    favhost("models", "fetch")
    with virtual_room(echo_ms=60) as room:
        done = favhost("doctor", env=room.env)
    assert done.returncode == 0, done.stdout
    for measured in (r"Device +default", r"Microphone .* dB", r"Echo .* after \d+ ms"):
        assert re.search(measured, done.stdout)
    assert re.search(r"Recogniser .* heard 'what has been played.*' in \d+ ms", done.stdout, re.I)


def test_each_failure_comes_with_its_fix(tmp_path):
    done = favhost("doctor", "--models-dir", tmp_path, "--input-device", "no such microphone")
    assert done.returncode == 1
    assert re.search(r"FAIL Model .*not installed\n +fix: favhost models fetch", done.stdout)
    assert re.search(r"FAIL Sound .*\n +fix: plug in", done.stdout)
    assert list(tmp_path.iterdir()) == []
