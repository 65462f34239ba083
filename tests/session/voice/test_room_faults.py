"""Faults, provoked for real around the real process on a virtual sound card."""

import os
import signal

import pytest

from tests.support.command import TABLE, in_process
from tests.support.processes import children, is_running
from tests.support.room import virtual_room, wait_until
from tests.support.table import host_at

pytestmark = pytest.mark.room


def hears(table, caption):
    """The host says it, and there is sound from the speaker as it does."""
    table.wait_for(caption)
    before = table.speaker.sounding_seconds
    wait_until(lambda: table.speaker.sounding_seconds > before + 0.3, f"{caption!r} to be audible")


def test_with_no_device_it_says_so_and_points_to_typed_play():
    with virtual_room(started=False) as room, host_at(room, listen=False) as table:
        assert table.process.wait(60) == 1
        table.wait_for("No sound device was found")
        table.wait_for("--text")


def test_the_service_waits_for_a_speaker_and_then_asks_for_its_microphone():
    arguments = ["--standby", "--voice", "pyttsx3", "--input-device", "speakerphone"]
    with virtual_room(started=False) as room, host_at(room, *arguments, listen=False) as table:
        table.wait_for("No sound device was found.*Still trying")
        room.start()
        table.listen_to_the_speaker()
        table.wait_for("No microphone has 'speakerphone' in its name")
        wait_until(lambda: table.speaker.sounding_seconds > 1, "it to ask for a microphone")
        room.name_devices("speakerphone")
        table.wait_for("The sound device is working")
        hears(table, "host: ")


def test_a_game_survives_each_fault_in_turn():
    with virtual_room() as room, host_at(room, "--table", TABLE, "--seed", 1) as table:
        table.wait_for("host: Omar has")
        table.say("next", until=r"host: Maya\?", cut_in=True)
        table.wait_for_question()

        room.kill()
        table.wait_for("Lost the sound device")
        room.start()
        table.listen_to_the_speaker()
        hears(table, "host: I lost the sound")
        table.say("Titanic", until=r"host: Titanic\.")
        table.wait_for_question()

        room.freeze()
        table.wait_for("Lost the sound device")
        room.thaw()
        hears(table, "host: I lost the sound")
        table.say("Pancakes", until=r"host: Pancakes\.")
        table.wait_for_question()

        (voice,) = children(table.process.pid, "host.worker voice")
        os.kill(voice, signal.SIGSTOP)
        table.say("what has been played", until="heard: ")
        hears(table, "host: My voice gave out")
        assert not is_running(voice)

        table.wait_for_question()
        workers = children(table.process.pid)
        table.process.terminate()
        table.wait_for("host: Stopping")
        assert table.process.wait(30) in (0, 128 + signal.SIGTERM)
        assert workers
        assert not any(map(is_running, workers))

    resumed = in_process("play", "--resume", "--script", "-", feed="what has been played\n")
    assert "Titanic and Pancakes" in resumed.stdout
