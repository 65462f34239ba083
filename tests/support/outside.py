"""The real `favhost play`, timed from outside by recording a virtual room and its speaker.

A cross-check for `favhost bench`, and no test: `python -m tests.support.outside`.
"""

import itertools
import os
import tempfile
import time

import numpy as np

from host import folders
from host.audio.echo import likeness
from host.bench.usage import usage
from host.synthesis.voice import MARGIN_SECONDS
from tests.support.room import virtual_room, wait_until
from tests.support.speech import spoken
from tests.support.table import host_at

ARGUMENTS = ["--table", folders.shipped("examples") / "table.yaml", "--seed", 1]
WORDINGS = {"reply": "{}", "reply to a sentence": "I suppose it had better be {}"}
CARDS = ["Jurassic Park", "Titanic", "The Matrix", "Casablanca", "Spirited Away"]


def sounds(recording, after=0):
    times = recording.began + np.array(recording.sounding)
    return times[times > after]


def report(name, seconds):
    low, middle, high = np.percentile(seconds, [0, 50, 100]) * 1000
    print(
        f"{name}: median {middle:.0f} ms, from {low:.0f} to {high:.0f}, of {len(seconds)}",
        flush=True,
    )


def first_word():
    with virtual_room() as room:
        speaker = room.record()
        with host_at(room, *ARGUMENTS) as table:
            wait_until(lambda: speaker.sounding, "the first word")
            return sounds(speaker)[0] - table.started


def replies():
    """The first card is played and taken back, so that a mishearing cannot derail the rest."""
    times = {name: [] for name in WORDINGS}
    with virtual_room() as room, host_at(room, *ARGUMENTS) as table:
        microphone = room.record("room")
        table.wait_for("Omar has")
        table.say("next", until=r"Maya\?", cut_in=True)
        for card, name in itertools.product(CARDS * 2, WORDINGS):
            table.wait_for_question()
            began = time.monotonic()
            table.speak(WORDINGS[name].format(card))
            table.wait_for_question()
            if len(reply := sounds(table.speaker, began)):
                times[name].append(reply[0] - sounds(microphone)[-1])
            if table.is_checking() or table.lines[-1].endswith("Omar?"):
                back = ("no",) if table.is_checking() else ("take that back", "yes", "undo", "yes")
                table.say(*back, until="Maya")
        wait_for_quiet(table)
        time.sleep(3)
        before = usage(table.process.pid)
        time.sleep(10)
        after = usage(table.process.pid)
    return times, (after.cpu_seconds - before.cpu_seconds) / 10, after.peak_memory_mb


def wait_for_quiet(table):
    wait_until(lambda: table.speaker.sounding and table.speaker.quiet_seconds > 1.2, "quiet", 90)


def interruptions(count):
    """With the speaker looped into the room at full volume. Each one asks for another read-out."""
    stops, text = [], "read the cards"
    with virtual_room(echo_ms=60) as room, host_at(room, *ARGUMENTS) as table:
        microphone = room.record("room")
        table.wait_for("Omar has")  # by when the host has learnt the echo
        for attempt in range(count):
            time.sleep(0.6 + 0.17 * (attempt % 7))
            while (quiet := table.speaker.quiet_seconds) >= 0.02:
                if quiet > 1:  # the read-out is over
                    table.speak(text, attempt)
                time.sleep(0.01)
            started, word = time.monotonic(), spoken(text)
            table.speak(text)
            time.sleep(0.5)
            # The room's recording holds the echo too, so the player is found in it by likeness.
            heard = microphone.clip(started - microphone.began)
            before_the_end = likeness(word.samples, heard.samples)[1] / heard.rate
            began = started + heard.seconds - before_the_end - word.seconds + MARGIN_SECONDS
            host = np.concatenate([[began], sounds(table.speaker, began), [np.inf]])
            stops.append(host[np.argmax(np.diff(host) > 0.4)] - began)
    return stops


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = folder
        report("first word", [first_word() for _ in range(4)][1:])
        times, idle_share, memory = replies()
        for name, seconds in times.items():
            report(name, seconds)
        print(f"idle: {100 * idle_share:.1f}% of a core; peak memory: {memory:.0f} MB")
        os.environ["XDG_STATE_HOME"] = f"{folder}/cutting-in"
        report("stop when interrupted", interruptions(30))
