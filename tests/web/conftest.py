"""A real server on the loopback interface, with the test in the dialogue's place."""

from dataclasses import replace

import pytest

from host.dialogue.expectation import Ask, Expectation
from host.rules import moves
from host.rules.game import Game
from host.storage.settings import Settings
from host.web.server import Phones
from tests.support.phones import Device, eventually, scene_with

PLAYERS = ("Mia", "Noé", "Omar")
ITEMS = ("Pho", "Miso", "Laksa", "Borscht", "Gumbo", "Gazpacho")


class Party:
    def __init__(self):
        self.posted = []
        self.game = Game.new().after(moves.Seat(PLAYERS))
        self.scene = scene_with(self.game.view, Ask.CHECK_NAMES)
        self.devices = []
        self.start()

    def start(self, **changes):
        self.phones = Phones(Settings(bind="127.0.0.1", port=0), self.posted.append)
        self.show(**changes)
        self.invitation = self.phones.open()

    def restart(self, **changes):
        self.phones.close()
        self.posted.clear()
        self.start(phones=frozenset(), **changes)

    def show(self, **changes):
        self.scene = replace(self.scene, view=self.game.view, **changes)
        self.phones.show(self.scene)

    def make(self, *made, **changes):
        for move in made:
            self.game = self.game.after(move)
        self.show(moment=self.scene.moment + 1, **changes)

    def deal(self):
        """Bring the game to the reading of the hands. The ranks follow the order of ITEMS."""
        deals = (moves.Deal(1, p, f"{p}'s soups", ITEMS, (1, 2, 3, 4, 5, 0)) for p in PLAYERS)
        self.make(moves.Begin(), *deals, expectation=Expectation(Ask.NEXT))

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


@pytest.fixture
def party():
    party = Party()
    yield party
    party.phones.close()
    for device in party.devices:
        device.http.close()
