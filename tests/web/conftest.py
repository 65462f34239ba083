"""A real server on the loopback interface, with the test in the dialogue's place."""

from dataclasses import replace
from functools import reduce

import pytest

from host.dialogue.state import Evening, State
from host.rules import moves
from host.rules.game import Game
from host.storage.settings import Settings
from host.web import announced
from host.web.server import Phones
from tests.support.browser import Browser, open_chromium
from tests.support.phones import Device, eventually, scene_with
from tests.support.talk import english

PLAYERS = ("Mia", "Noé", "Omar")
ITEMS = ("Pho", "Miso", "Laksa", "Borscht", "Gumbo", "Gazpacho")


class Party:
    def __init__(self):
        self.posted = []
        self.state = State(Game.new().after(moves.Seat(PLAYERS)))
        self.moment = 0
        self.devices = []
        self.start()

    def start(self, **changes):
        self.phones = Phones(Settings(bind="127.0.0.1", port=0), self.posted.append, english())
        self.show(**changes)
        self.invitation = self.phones.open()

    def restart(self, resumed=False):
        self.phones.close()
        self.posted.clear()
        self.start(phones=frozenset(), evening=Evening(resumed=resumed))

    def show(self, **changes):
        self.state = replace(self.state, **changes)
        self.scene = scene_with(self.state, self.moment)
        self.phones.show(self.scene)

    def make(self, *made, **changes):
        self.moment += 1
        self.show(game=reduce(Game.after, made, self.state.game), **changes)

    def deal(self):
        """Bring the game to the reading of the hands. The ranks follow the order of ITEMS."""
        deals = (moves.Deal(1, p, f"{p}'s soups", ITEMS, (1, 2, 3, 4, 5, 0)) for p in PLAYERS)
        self.make(moves.Begin(), *deals)

    def stranger(self):
        self.devices.append(Device(self.invitation.address))
        return self.devices[-1]

    def guest(self):
        device = self.stranger()
        device.post("join", code=self.invitation.code).raise_for_status()
        return device

    def seated(self, name):
        device = self.guest()
        device.post("seat", name=name).raise_for_status()
        self.show(phones=self.scene.phones | {eventually(lambda: self.posted).pop().player})
        device.wait_for(lambda state: state["you"])
        return device


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(announced, "BEAT_SECONDS", 0)
    monkeypatch.setattr(announced, "LAST_TRICK_SECONDS", 0)


@pytest.fixture(scope="module")
def chromium():
    with open_chromium() as chromium:
        yield chromium


@pytest.fixture
def browser(chromium):
    browser = Browser(chromium)
    yield browser
    for context in chromium.contexts:
        context.close()
    assert browser.errors == []


@pytest.fixture
def party():
    party = Party()
    yield party
    party.phones.close()
    for device in party.devices:
        device.http.close()
