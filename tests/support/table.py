"""The real `favhost play` on a virtual sound card, and people who follow it by its captions."""

import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import cache

from host.audio.samples import Clip
from host.cli.main import BUG
from tests.support.command import in_process
from tests.support.room import wait_until
from tests.support.speech import joined, spoken

VOICES = [("rms", 1.0), ("awb", 1.0), ("rms", 0.85), ("slt", 0.9), ("awb", 0.85)]
COMMA = Clip.silence(0.25)  # flite's own are shorter than a person's
CHECK = re.compile(r"host: (?:Was that|Did you say) (.*)\?")
FINISHED_SECONDS = 0.55  # longer than the host's own pauses
REPLY_SECONDS = 15  # on a busy machine; a repeat that comes too soon lands on the next player
MOST_TRIES = 8


class Table:
    def __init__(self, room, process):
        self.room, self.process = room, process
        self.started = time.monotonic()
        self.lines = []
        self.speaker = None
        self._read_to = 0
        self._last_line = 0.0
        threading.Thread(target=self._read, daemon=True).start()

    def listen_to_the_speaker(self):
        """To be called again whenever the room's server has been started afresh."""
        self.speaker = self.room.record()

    def wait_for(self, pattern, seconds=90):
        """The next line that matches. Later searches start after it."""
        place, found = wait_until(lambda: self._search(pattern), repr(pattern), seconds)
        self._read_to = place + 1
        return found

    def wait_for_question(self):
        """Until the host has asked for something and fallen silent."""
        wait_until(self._has_finished, "the host to finish", 90)

    def say(self, *wordings, until, cut_in=False):
        """Answer as a person would until a caption matches: try each wording in turn, and confirm
        the first if asked. Only a first try may `cut_in` on the host."""
        if not cut_in:
            self.wait_for_question()
        self._read_to = len(self.lines)
        for attempt in range(MOST_TRIES):
            text = wordings[attempt % len(wordings)]
            if attempt and (check := self.is_checking()):
                text = "yes" if check[1].lower() in wordings[0].lower() else "no"
            self.speak(text, attempt)
            wait_until(lambda: self._search(until) or self._has_finished(), "a reply", 90)
            if self._search(until):
                return self.wait_for(until)
        raise AssertionError(f"{wordings[0]!r} never led to {until!r}")

    def speak(self, text, attempt=0):
        """Say something now, and give the host time to take it in."""
        count = len(self.lines)
        parts = [spoken(part, *VOICES[attempt % len(VOICES)]) for part in text.split(", ")]
        self.room.play(joined(*[clip for part in parts for clip in (COMMA, part)][1:]))
        deadline = time.monotonic() + REPLY_SECONDS
        while time.monotonic() < deadline:
            kinds = " ".join(line.partition(":")[0] for line in self.lines[count:])
            if "heard host" in kinds:
                return
            if "talk" in kinds:
                deadline = min(deadline, time.monotonic() + 1)
            time.sleep(0.02)

    def is_checking(self):
        """The match, if the host has just asked whether it heard something right."""
        return CHECK.match(self._said()[-1])

    def _said(self):
        return [line for line in self.lines if line.startswith("host:")]

    def _has_finished(self):
        assert self.process.poll() is None, "the host has exited"
        said = self._said()
        if not said or time.monotonic() - self._last_line < FINISHED_SECONDS:
            return False
        # On a busy machine the host may pause between sentences, so its words count too.
        asked = re.search(r"\?$|Say |read me|say, ", said[-1])
        return self.speaker.quiet_seconds > (FINISHED_SECONDS if asked else 4)

    def _search(self, pattern):
        for place in range(self._read_to, len(self.lines)):
            if found := re.search(pattern, self.lines[place], re.IGNORECASE):
                return place, found
        return None

    def _read(self):
        for line in self.process.stdout:
            self._last_line = time.monotonic()
            self.lines.append(line.rstrip())


@cache
def fetch_models():
    """So that no wait has a download in it."""
    in_process("models", "fetch", "--engine", "whisper")


@contextmanager
def host_at(room, *arguments, listen=True):
    fetch_models()
    with subprocess.Popen(
        [sys.executable, "-m", "host", "play", *map(str, arguments)],
        env=room.env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        table = Table(room, process)
        try:
            if listen:
                table.listen_to_the_speaker()
            yield table
        finally:
            process.kill()
            print("\n".join(table.lines), file=sys.stderr)  # pytest shows it if the test fails
    assert not any("Traceback" in line or BUG in line for line in table.lines)
