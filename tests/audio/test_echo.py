from importlib.util import find_spec

import numpy as np
import pytest

from host.audio.checks import measure_echo
from host.audio.duplex import BLOCK, blocks
from host.audio.echo import EchoGuard
from host.audio.gate import Gate
from host.audio.samples import Clip, power
from host.simulation.room import Acoustics, SimulatedRoom
from tests.support.needs import require
from tests.support.speech import read_out, spoken

LIVE_ROOM = Acoustics(echo=1, echo_seconds=0.15, reverberation_seconds=0.4)
TOO_LATE_TO_CANCEL = Acoustics(echo=1, echo_seconds=0.9, reverberation_seconds=0.2)


@pytest.fixture(autouse=True)
def canceller():
    require(find_spec("pywebrtc_audio"), "needs pywebrtc-audio")


class Rig:
    def __init__(self, acoustics, cancel=True):
        self.room, self.guard = SimulatedRoom(acoustics), EchoGuard(cancel)
        self.gate = Gate(self.guard)
        for cue in range(1, 9):
            self.room.play(cue, read_out())

    def loudest_admitted(self, seconds):
        heard = (self.gate.admit(self.room.read(), True, False) for _ in range(blocks(seconds)))
        return max((power(part.samples) for parts in heard for part in parts), default=0)


@pytest.mark.parametrize(
    ("acoustics", "delay_ms", "interruptible"),
    [(Acoustics(), None, True), (LIVE_ROOM, 150, True), (TOO_LATE_TO_CANCEL, 900, False)],
)
def test_echo_is_measured(acoustics, delay_ms, interruptible):
    report = measure_echo(SimulatedRoom(acoustics), read_out())
    assert (report.delay_ms, report.interruptible) == (delay_ms, interruptible)


@pytest.mark.parametrize("acoustics", [Acoustics(echo=1), LIVE_ROOM, TOO_LATE_TO_CANCEL])
@pytest.mark.parametrize("cancel", [True, False])
def test_the_host_alone_does_not_get_through(acoustics, cancel):
    assert Rig(acoustics, cancel).loudest_admitted(12) < power(read_out().samples) / 100


@pytest.mark.parametrize("acoustics", [Acoustics(), Acoustics(echo=0.5)])
def test_a_player_gets_through_over_the_host(acoustics):
    rig, player = Rig(acoustics), spoken("nachos")
    rig.loudest_admitted(4)
    rig.room.speak(player)
    began = rig.guard.now
    assert rig.loudest_admitted(player.seconds) > power(player.samples) / 2
    assert not rig.guard.is_own_voice(began, rig.guard.now)


def test_the_canceller_does_not_make_a_loud_room_seem_quiet():
    murmur = Clip(np.random.default_rng(0).normal(0, 0.02, 16_000).astype(np.float32), 16_000)
    room, gate = SimulatedRoom(Acoustics(echo=0.5, background=murmur)), Gate(EchoGuard())
    for _ in range(blocks(1)):
        gate.admit(room.read(), False, False)
    room.play(1, read_out())
    while not (block := room.read()).finished:
        assert not gate.admit(block, True, False)
    after = [part for _ in range(blocks(1)) for part in gate.admit(room.read(), False, False)]
    assert min(power(part.samples) for part in after) > power(murmur.samples) / 2


def test_a_word_over_a_loud_echo_keeps_its_soft_ending():
    rig, word = Rig(Acoustics(echo=1)), spoken("next").samples
    rig.loudest_admitted(4)
    rig.room.speak(spoken("next"))
    began = rig.guard.now
    parts = [p for _ in range(blocks(1)) for p in rig.gate.admit(rig.room.read(), True, False)]
    heard = np.concatenate([part.samples for part in parts if part.time > began])
    ending = slice(len(word) * 2 // 3, len(word))
    assert power(heard[ending] - word[ending]) < power(word[ending]) / 2


def test_nobody_gets_through_with_cancellation_turned_off():
    rig = Rig(Acoustics(), cancel=False)
    rig.loudest_admitted(4)
    rig.room.speak(spoken("nachos"))
    assert rig.loudest_admitted(1) == 0


@pytest.mark.parametrize("before", [Acoustics(), Acoustics(echo=1)])
def test_it_goes_back_to_taking_turns_when_the_echo_changes(before):
    rig = Rig(before)
    rig.loudest_admitted(4)
    assert rig.guard.interruptible
    rig.room.acoustics = TOO_LATE_TO_CANCEL
    rig.loudest_admitted(3)
    assert not rig.guard.interruptible
    assert rig.guard.is_own_voice(rig.guard.now - blocks(0.6), rig.guard.now)


@pytest.mark.parametrize("moment", [3.2, 4.3, 4.8])
def test_a_soft_first_syllable_opens_the_gate_although_the_canceller_hides_it(moment):
    rig = Rig(Acoustics(echo=1))
    rig.loudest_admitted(moment)
    rig.room.speak(spoken("could you repeat that", "awb"))
    assert rig.loudest_admitted(0.2) > 0  # by the room's time


@pytest.mark.parametrize("slip", [1, -1])
def test_a_speaker_that_slips_by_a_block_can_still_be_cut_in_on(slip):
    rig = Rig(Acoustics(echo=1))
    rig.loudest_admitted(4.5)
    before = rig.guard.delay
    rig.room.acoustics = Acoustics(echo=1, echo_seconds=0.1 + 0.02 * slip)
    for _ in range(blocks(3)):
        assert rig.loudest_admitted(0.02) < power(read_out().samples) / 100
        assert rig.guard.interruptible
        assert rig.guard.gently_cleaned(rig.guard.now) is not None
    assert rig.guard.delay == before + slip * BLOCK
