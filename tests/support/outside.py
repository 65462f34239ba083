"""The real `favhost play`, timed from outside by recording a virtual room and its speaker.

A cross-check for `favhost bench`, and no test: `python -m tests.support.outside [PART ...]`.
Captions go to standard error. A reply or a stop that never comes is counted, as `inf`.
"""

import itertools
import math
import os
import re
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from unittest.mock import patch

import numpy as np

from host import folders
from host.audio.card import SoundCard
from host.audio.echo import likeness
from host.audio.samples import SPEECH_RATE
from host.synthesis import jingles
from host.synthesis.voice import MARGIN_SECONDS
from tests.support.room import Recording, virtual_room, wait_until
from tests.support.speech import spoken
from tests.support.table import host_at

ARGUMENTS = ["--table", folders.shipped("examples") / "table.yaml", "--seed", 1]
WORDINGS = {"reply": "{}", "reply to a sentence": "I suppose it had better be {}"}
CARDS = (["Jurassic Park", "Titanic", "The Matrix", "Casablanca", "Spirited Away"] * 2)[:8]
# Each is long enough that a host which gives way stays silent for STOPPED_SECONDS.
CUT_INS = [
    ("say that again", "rms"),
    ("could you repeat that", "awb"),
    ("repeat that", "slt"),
    ("read the cards", "rms"),
]
READ_OUT = re.compile(r"host: .*(Favorite|, .* and )")  # sentences with more to follow
GIVES_WAY = 2  # times a turn, after which the host talks on by design
STOPPED_SECONDS = 0.4  # longer than the host's own pauses
REPLY_SECONDS = 4
PART_SECONDS = 240


class DerailedError(Exception):
    """This host is of no more use, and a fresh one has to take over."""


@contextmanager
def fresh_host(echo_ms=None):
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, XDG_STATE_HOME=folder),
        virtual_room(echo_ms) as room,
    ):
        speaker, microphone = room.record(), room.record("room")
        with host_at(room, *ARGUMENTS, listen=False) as table:
            table.speaker = speaker
            yield table, microphone


def within(seconds, condition):
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return met


def gather(trials, measure, echo_ms=None):
    """Yield one result for each trial, from as many hosts as that takes."""
    waiting, deadline = list(trials), time.monotonic() + PART_SECONDS
    while waiting:
        with fresh_host(echo_ms) as (table, microphone):
            results = measure(table, microphone, list(waiting))
            while waiting:
                assert time.monotonic() < deadline, f"out of time, with {len(waiting)} trials to go"
                try:
                    yield next(results)
                except DerailedError as error:
                    table.lines.append(f"Starting another host: {error}")
                    break
                del waiting[0]


def sounds(recording, after=0):
    times = recording.began + np.array(recording.sounding)
    return times[times > after]


def find(clip, recording, after):
    """When the recording is most like `clip`, after this time."""
    since = recording.clip(after - recording.began)
    _, before_the_end = likeness(clip.at(SPEECH_RATE).samples, since.samples)
    return after + since.seconds - before_the_end / SPEECH_RATE - clip.seconds


def report(name, seconds, note=""):
    if seconds:
        each = sorted(1000 * float(s) for s in seconds)
        print(
            f"{name}: median {np.median(each):.0f} ms, from {each[0]:.0f} to {each[-1]:.0f},",
            f"of {len(each)}{note}",
            flush=True,
        )


def first_word():
    def start():
        with fresh_host() as (table, _):
            wait_until(lambda: table.speaker.sounding, "the first word", 30)
            return sounds(table.speaker)[0] - table.started

    report("first word", [start() for _ in range(4)][1:])


def buffers():
    """The reply time of a host that does no work: it beeps at the first block of a beep."""
    beep, times = jingles.heard(), []
    with virtual_room() as room, patch.dict(os.environ, room.variables), SoundCard() as card:
        speaker, microphone = room.record(), room.record("room")
        for cue in range(1, 11):
            began = time.monotonic()
            (player := threading.Thread(target=room.play, args=[beep])).start()
            answered = False
            while time.monotonic() < began + 0.7:
                if card.read().heard.max() > 0.02 and not answered:
                    card.play(cue, beep)
                    answered = True
            player.join()
            assert len(sounds(speaker, began)), "a beep did not get through the sound card"
            times.append(sounds(speaker, began)[0] - sounds(microphone, began)[0])
    report("sound card's buffers, in and out", times)


def replies():
    results = {name: [] for name in WORDINGS}
    try:
        for name, *result in gather(itertools.product(CARDS, WORDINGS), play_and_undo):
            results[name].append(result)
    finally:
        for name, each in results.items():
            misheard = sum(not played for _, played in each)
            report(name, [seconds for seconds, _ in each], f"; {misheard} not played at once")


def play_and_undo(table, microphone, trials):
    """Always the first card of the game. A question in reply is timed like any other reply."""
    table.wait_for("Favorite films", 30)
    time.sleep(2)  # the models load meanwhile
    steer(table, ["next", "next please", "let's play"], "Maya")
    for card, name in trials:
        began, line = time.monotonic(), len(table.lines)
        table.room.play(spoken(WORDINGS[name].format(card)))
        answered = within(REPLY_SECONDS, lambda line=line: said(table, line))
        let_finish(table)
        ended = sounds(microphone, began)[-1]
        seconds = first_speech(table.speaker, ended) - ended if answered else math.inf
        yield name, seconds, f"host: {card}." in said(table, line)
        if table.is_checking():
            steer(table, ["no"], "Maya|card")
        elif "Omar" in " ".join(said(table, line)):
            steer(table, ["take that back", "undo", "undo that"], "back in the hand")


def said(table, since):
    return [line for line in table.lines[since:] if line.startswith("host:")]


def let_finish(table):
    time.sleep(0.5)  # a caption comes before its sound
    if not within(20, lambda: table.speaker.quiet_seconds > 0.7):
        raise DerailedError("it did not stop talking")


def steer(table, wordings, until):
    line = len(table.lines)
    for attempt, text in enumerate((wordings * 3)[:3]):
        table.speak("yes" if attempt and table.is_checking() and text != "no" else text, attempt)
        let_finish(table)
        if re.search(until, " ".join(said(table, line))):
            return
    raise DerailedError(f"{wordings[0]!r} never led to {until!r}")


def first_speech(speaker, after):
    """The soft cue is no reply. A reply cuts it short, so it is known by its pitch."""
    cue = jingles.heard().at(SPEECH_RATE).samples
    for moment in sounds(speaker, after):
        step = speaker.clip(moment - speaker.began - Recording.STEP / SPEECH_RATE).samples
        if likeness(step[: Recording.STEP], np.pad(cue, Recording.STEP))[0] < 0.9:
            return moment
    return math.inf


def interruptions():
    """With the speaker looped into the room at full volume."""
    stops = []
    try:
        for seconds in gather(range(30), cut_in, echo_ms=60):
            stops.append(seconds)
    finally:
        report("stop when cut in on", stops, f"; {sum(s > 0.4 for s in stops)} over 400 ms")


def cut_in(table, microphone, trials):
    """Each cut-in asks for the read-out again, which only saves starting another host."""
    table.wait_for("Favorite films", 30)
    time.sleep(1)  # by when the host has learnt the echo
    unheeded = 0
    for trial in trials:
        if unheeded == GIVES_WAY:
            raise DerailedError("it has given way as often as it will in one turn")
        time.sleep(0.3 + 0.17 * (trial % 7))
        if not within(4, lambda: is_reading_out(table)):
            raise DerailedError("it is not reading out")
        word = spoken(*CUT_INS[trial % len(CUT_INS)])
        started, line = time.monotonic(), len(table.lines)
        table.room.play(word)
        within(1.5, lambda line=line: said(table, line))
        time.sleep(0.1)  # for the recordings to catch up
        # The room's recording holds the echo too, so the player is found in it by likeness.
        began = find(word, microphone, started - 0.1)
        assert began < started + 0.5, "the player cannot be found in the recording of the room"
        seconds = time_to_silence(table.speaker, began + MARGIN_SECONDS)
        table.lines.append(f"Stopped in {1000 * seconds:.0f} ms")
        yield seconds
        heeded = any(caption.startswith("heard:") for caption in table.lines[line:])
        unheeded = 0 if heeded else unheeded + 1


def is_reading_out(table):
    return table.speaker.quiet_seconds < 0.02 and READ_OUT.match(said(table, 0)[-1])


def time_to_silence(speaker, since):
    host = np.concatenate([[since], sounds(speaker, since), [speaker.began + speaker.seconds]])
    silences = np.flatnonzero(np.diff(host) > STOPPED_SECONDS)
    return host[silences[0]] - since if len(silences) else math.inf


PARTS = {part.__name__: part for part in (first_word, buffers, replies, interruptions)}


def main(names):
    if unknown := set(names) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()!r}. Choose from: {', '.join(PARTS)}.")
    failures = []
    for name in names or PARTS:
        try:
            PARTS[name]()
        except AssertionError as error:
            failures.append(f"{name} failed: {error}")
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main(sys.argv[1:])
