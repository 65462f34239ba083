"""The real session and server on a thread of the test, which saves starting a process."""

import contextlib
import queue
import threading
from dataclasses import replace

from host.dialogue import manager
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Heard, Invitation
from host.dialogue.handlers.evening import Plan
from host.evidence import Evidence
from host.rules.editions import SECOND
from host.rules.game import Game
from host.session.loop import Session
from host.storage.settings import Settings
from host.web.server import Phones
from tests.support.phones import PATIENCE
from tests.support.talk import PACKS, english


class ThreadedHost:
    """It is its session's console, so a test can type a line and wait until it has been taken."""

    def __init__(self, table=None, port=0, **plan):
        self._plan = Plan(0, SECOND, table, PACKS, delivery=Delivery(pace=Pace.BRISK), **plan)
        settings = Settings(bind="127.0.0.1", port=port)
        self.phones = Phones(settings, lambda meaning: self.session.post(meaning), english())
        self._lines = queue.SimpleQueue()

    def __enter__(self):
        self.invitation = served = self.phones.open()
        self.url = served.url
        invitation = Invitation(served.address, served.code, self.phones.returning)
        opening = manager.start(replace(self._plan, invitation=invitation))
        self.session = Session(english(), opening, self, [self.phones])
        self._thread = threading.Thread(target=self.session.run, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._lines.put(EOFError)
        self._thread.join()
        self.phones.close()

    def restart(self, resume=False):
        """With nothing but the game's moves and the guest list, as after a power cut."""
        self.__exit__()
        self._lines = queue.SimpleQueue()
        game = self.session.step.state.game_on_show
        saved = Game.new(game.seed, SECOND, game.moves)
        self._plan = replace(self._plan, table=None, last_game=saved, resume=resume)
        self.__enter__().type()

    @property
    def view(self):
        return self.session.scene.view

    def type(self, *lines):
        taken = threading.Event()
        for line in (*lines, taken):
            self._lines.put(line)
        assert taken.wait(PATIENCE)

    def hear(self, *meanings):
        self.type(*map(Heard.surely, meanings))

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
                if isinstance(line, Heard):
                    return line
                if isinstance(line, str):
                    return english().interpret(Evidence.typed(line), turn.expectation)
                if interrupt.is_set():  # a tap that came first
                    self._lines.put(line)
                else:
                    line.set()
        return None

    def finish(self):
        pass
