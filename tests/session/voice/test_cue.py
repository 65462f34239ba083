"""The soft cue for a late reply, by the room's time. Engines are held up by events, not sleeps."""

import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from host.audio.duplex import BLOCKS_A_SECOND, blocks
from host.audio.link import SoundLink
from host.dialogue.attention import Attention
from host.dialogue.delivery import Delivery
from host.dialogue.expectation import Ask, Expectation
from host.evidence import Evidence
from host.language.language import Language
from host.language.sentence import Sentence
from host.session.console import Turn
from host.session.voice.console import VoiceConsole
from host.session.voice.listener import Listener
from host.simulation.room import Acoustics, SimulatedRoom
from host.synthesis import jingles
from host.synthesis.cache import SpeechCache
from host.synthesis.synthesiser import Synthesiser
from tests.support.speech import spoken

ENGLISH = Language.load()
SNACKS = Expectation.for_card(["Nachos", "Pretzels"])


class Engines:
    """A recogniser that hears one thing and a voice, each of which works only when let."""

    name = "held"

    def __init__(self, words):
        self.words = words
        self.may_decode, self.may_render = threading.Event(), threading.Event()

    def begin(self, _):
        pass

    feed = begin

    def decode(self):
        assert self.may_decode.wait(60)
        return Evidence.typed(self.words)

    def render(self, text, speed=1.0):
        assert self.may_render.wait(60)
        return spoken(text, "slt")

    def close(self):
        self.may_decode.set()
        self.may_render.set()


class Room(SimulatedRoom):
    def __init__(self, acoustics):
        super().__init__(acoustics, live=True)
        self.may_skip = lambda: True
        self.cues = []  # each in seconds since the players fell silent

    def play(self, cue, clip):
        super().play(cue, clip)
        if clip.seconds == jingles.heard().seconds:
            self.cues.append((self.now - self.players_quiet_since) / BLOCKS_A_SECOND)


class Exchange:
    def __init__(self, words="nachos", expectation=SNACKS, acoustics=None, slow_to_decode=False):
        self.room, self.engines = Room(acoustics), Engines(words)
        if not slow_to_decode:
            self.engines.may_decode.set()
        link = SoundLink(lambda: self.room, print)
        link.connect()
        self.synthesiser = Synthesiser(self.engines, SpeechCache(), print)
        listener = Listener(self.engines, ENGLISH, live=slow_to_decode)
        self.console = VoiceConsole(link, self.synthesiser, listener, ENGLISH)
        self.turn = Turn([], Delivery(), expectation, lambda _: None, list)
        self.listen(1)

    def listen(self, seconds):
        """What is heard first, if anything is by this long after the players' last sound."""
        over, until = threading.Event(), self.room.players_quiet_since + blocks(seconds)
        self.room.observers[:] = [lambda _: self.room.now >= until and over.set()]
        return self.console.listen(self.turn, over)

    def hear(self, text="banana", seconds=2):
        self.room.speak(spoken(text))
        return self.listen(seconds)

    def reply(self):
        self.console.say(replace(self.turn, sentences=[Sentence("Nachos.")]))

    def close(self):
        self.synthesiser.close()


def test_a_voice_that_is_slow_to_answer_gets_one_cue_within_half_a_second():
    with closing(Exchange()) as exchange:
        assert exchange.hear()
        exchange.reply()
        exchange.listen(1.5)
        assert exchange.room.cues == [pytest.approx(0.4, abs=0.09)]


def test_a_reply_that_is_in_time_gets_none():
    with closing(Exchange()) as exchange:
        exchange.engines.may_render.set()
        exchange.synthesiser.request("Nachos.", Delivery()).result()
        assert exchange.hear()
        exchange.reply()
        exchange.listen(2)
        assert exchange.room.host_quiet_since
        assert not exchange.room.cues


def test_a_slow_line_that_answers_nobody_gets_none():
    with closing(Exchange("lovely weather we are having")) as exchange:
        assert exchange.hear()
        exchange.listen(2)
        exchange.reply()
        exchange.listen(3)
        assert not exchange.room.cues


def test_a_reply_does_not_wait_for_the_cue_to_ring_out():
    with closing(Exchange()) as exchange:
        assert exchange.hear()
        exchange.reply()
        over = threading.Event()
        exchange.room.observers[:] = [lambda _: exchange.room.cues and over.set()]
        exchange.console.listen(exchange.turn, over)
        exchange.engines.may_render.set()
        reply = exchange.synthesiser.request("Nachos.", Delivery()).result()
        began = exchange.room.now
        exchange.console.finish()
        assert (
            exchange.room.host_quiet_since - began <= np.ceil(reply.seconds * BLOCKS_A_SECOND) + 2
        )


@pytest.mark.parametrize(("chatter", "cues"), [(0, 1), (1, 1), (3, 0)])
def test_a_slow_decode_of_a_brief_answer_is_cued_unless_the_table_is_chatting(chatter, cues):
    chatty = replace(SNACKS, attention=Attention(chatter))
    with closing(Exchange(expectation=chatty, slow_to_decode=True)) as exchange:
        exchange.hear()
        assert len(exchange.room.cues) == cues


@pytest.mark.parametrize("delay", [0.02, 0.1])
def test_the_echo_of_a_cue_does_not_earn_another(delay):
    echo = Acoustics(echo=1, echo_seconds=delay, reverberation_seconds=0.3)
    with closing(Exchange(acoustics=echo, slow_to_decode=True)) as exchange:
        exchange.hear(seconds=4)
        assert len(exchange.room.cues) == 1


def test_the_first_slow_decode_after_quick_ones_is_cued_within_half_a_second():
    with closing(Exchange(slow_to_decode=True)) as exchange:
        exchange.hear()
        assert exchange.room.cues == [pytest.approx(0.4, abs=0.09)]


@pytest.mark.parametrize(("words", "cues"), [("no", 1), ("pass me the crisps, Dad", 0)])
def test_waiting_for_more_words_is_cued_only_if_a_reply_will_follow(words, cues):
    with closing(Exchange(words, Expectation(Ask.YES_OR_NO))) as exchange:
        assert exchange.hear()
        assert len(exchange.room.cues) == cues
