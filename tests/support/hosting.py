"""The real session and server on a thread of the test, which saves starting a process."""

import contextlib
import queue
import threading

from host.dialogue import manager
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.handlers.evening import Plan
from host.evidence import Evidence
from host.rules.editions import SECOND
from host.session.loop import Session
from host.storage.settings import Settings
from host.web.server import Phones
from tests.support.phones import PATIENCE
from tests.support.talk import PACKS, english


class ThreadedHost:
    """It is its session's console, so a test can type a line and wait until it has been taken."""

    def __init__(self, table=None, port=0, **plan):
        brisk = Delivery(pace=Pace.BRISK)
        opening = manager.start(Plan(0, SECOND, table, PACKS, delivery=brisk, **plan))
        settings = Settings(bind="127.0.0.1", port=port)
        self._phones = Phones(settings, lambda meaning: self.session.post(meaning), english())
        self.session = Session(english(), opening, self, [self._phones])
        self._lines = queue.SimpleQueue()
        self._thread = threading.Thread(target=self.session.run, daemon=True)

    def __enter__(self):
        self.invitation = self._phones.open()
        self.url = self.invitation.url
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._lines.put(EOFError)
        self._thread.join()
        self._phones.close()

    @property
    def view(self):
        return self.session.scene.view

    def type(self, *lines):
        taken = threading.Event()
        for line in (*lines, taken):
            self._lines.put(line)
        assert taken.wait(PATIENCE)

    def tap(self, *meanings):
        for meaning in meanings:
            self.session.post(meaning)
        self.type()

    def say(self, turn):
        for sentence in turn.sentences:
            turn.on_sentence(sentence)

    def listen(self, turn, interrupt):
        while not interrupt.is_set():
            with contextlib.suppress(queue.Empty):
                line = self._lines.get(timeout=0.02)
                if line is EOFError:
                    raise EOFError
                if isinstance(line, str):
                    return english().interpret(Evidence.typed(line), turn.expectation)
                if interrupt.is_set():  # a tap that came first
                    self._lines.put(line)
                else:
                    line.set()
        return None

    def finish(self):
        pass
