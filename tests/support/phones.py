"""Stand-ins for a phone's browser, and the real host process for them to talk to."""

import contextlib
import json
import os
import re
import subprocess
import sys
import threading
import time

import httpx

from host.dialogue.manager import Step
from host.dialogue.questions import expectation
from host.session.watcher import scene_of

PATIENCE = 30
JSON = {"Content-Type": "application/json"}


def scene_with(state, moment=0, lines=()):
    return scene_of(Step(state, lines, expectation(state)), moment)


def eventually(find):
    """The first true value that `find` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Device:
    """Makes the pages' requests, and records everything that comes back."""

    def __init__(self, address):
        self.http = httpx.Client(
            base_url=f"http://{address}", trust_env=False, verify=False, timeout=PATIENCE
        )
        self.responses = []
        self.events = []

    def post(self, path, **body):
        response = self.http.post(f"/api/{path}", content=json.dumps(body), headers=JSON)
        self.responses.append(response)
        return response

    def state(self):
        self.responses.append(self.http.get("/api/state"))
        return self.responses[-1].raise_for_status().json()

    def wait_for(self, condition):
        return eventually(lambda: (s := self.state())["game"] and condition(s) and s)

    def watch(self):
        self.stream = threading.Thread(target=self._record_events, daemon=True)
        self.stream.start()
        eventually(lambda: self.events)
        return self

    def _record_events(self):
        with contextlib.suppress(httpx.HTTPError), self.http.stream("GET", "/api/events") as stream:
            for line in stream.iter_lines():
                if line.startswith("data: "):
                    self.events.append(json.loads(line.removeprefix("data: ")))


class TypedHost:
    """`favhost play --text --phones`, on a free port of the loopback interface."""

    def __init__(self, *flags, **variables):
        command = [sys.executable, "-m", "host", "play", "--text", "--phones"]
        self.process = subprocess.Popen(
            [*command, "--bind", "127.0.0.1", "--port", "0", *map(str, flags)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | variables,
        )
        self.output = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        try:
            link = eventually(lambda: re.search(r"http://([\d.:]+)/#(\d+)", self.output))
        except AssertionError:
            self.__exit__()
            raise
        self.url, self.address, self.code = link[0], link[1], link[2]
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        self.process.communicate()
        print(self.output)  # shown when a test fails

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def _read(self):
        for line in self.process.stdout:
            self.output += line
