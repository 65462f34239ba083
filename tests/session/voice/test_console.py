"""The console in a simulated room, with the real listener and recogniser."""

import threading
from dataclasses import replace

import numpy as np
import pytest

from host.audio.duplex import BLOCKS_A_SECOND, blocks
from host.audio.link import SoundLink
from host.audio.samples import Clip, power
from host.dialogue.delivery import Delivery
from host.dialogue.events import Heard, Silence
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.lines import COUNT, Line, Sting
from host.dialogue.policy import decision_on
from host.language.language import Language
from host.language.sentence import Sentence
from host.recognition.recogniser import open_recogniser
from host.session.console import Turn
from host.session.voice.console import VoiceConsole
from host.session.voice.listener import Listener
from host.session.voice.playback import BEAT_SECONDS
from host.simulation.room import Acoustics, SimulatedRoom
from host.storage.settings import Settings
from host.synthesis import jingles
from host.synthesis.cache import SpeechCache
from host.synthesis.synthesiser import Synthesiser
from tests.support.speech import spoken

ENGLISH = Language.load()
ITEMS = ["Pancakes", "Octopus", "Elephant", "Titanic"]
CARD = replace(Expectation.for_card(ITEMS), patience=2)
RANK = replace(Expectation.for_rank(), patience=2)
READ_OUT = [
    "Here are the cards that you are holding this round.",
    *(f"{i}." for i in ITEMS),
    "Ana?",
]
ECHO = Acoustics(echo=0.5, reverberation_seconds=0.3)
UNCANCELLABLE = Acoustics(echo=1, echo_seconds=0.9, reverberation_seconds=0.3)


class QuickVoice:
    name = "flite"

    def __init__(self):
        self.rendered = []

    def render(self, text, speed=1.0):
        self.rendered.append(text)
        return spoken(text, "slt", speed)

    def close(self):
        pass


class Evening:
    def __init__(self, recogniser, acoustics=None, cancel=True, live=False):
        self.room, self.voice = SimulatedRoom(acoustics, live), QuickVoice()
        self.room.may_skip = lambda: not self.console.rendering
        link = SoundLink(lambda: self.room, print)
        link.connect()
        self.synthesiser = Synthesiser(self.voice, SpeechCache(), print)
        self.console = VoiceConsole(
            link, self.synthesiser, Listener(recogniser, ENGLISH), ENGLISH, cancel_echo=cancel
        )
        self.began = {}  # when each sentence did, in seconds
        self.sound = []
        self.room.observers.append(self.sound.append)

    @property
    def seconds(self):
        return self.room.now / BLOCKS_A_SECOND

    def say(self, sentences, expectation=CARD, delivery=None, likely=()):
        def note(sentence):
            self.began[sentence.text] = self.seconds

        sentences = [Sentence(s) if isinstance(s, str) else s for s in sentences]
        self.turn = Turn(sentences, delivery or Delivery(), expectation, note, lambda: likely)
        self.console.say(self.turn)

    def when(self, condition, text, voice="rms"):
        """A player says this, once, at the first moment that the condition holds."""

        def observe(_):
            if condition() and not done:
                done.append(self.room.speak(spoken(text, voice)))

        done = []
        self.room.observers.append(observe)

    def answer(self):
        """What the first thing that the host takes in comes to, or None after silence."""
        while isinstance(heard := self.console.listen(self.turn, threading.Event()), Heard):
            if (value := decision_on(heard, self.turn.expectation).value) is not None:
                return value
        return None


@pytest.fixture(scope="module")
def recogniser():
    with open_recogniser(Settings(), print, dictation=False) as opened:
        opened.wait_ready()
        yield opened


@pytest.mark.parametrize("acoustics", [Acoustics(echo=1), ECHO, UNCANCELLABLE])
@pytest.mark.parametrize("cancel", [True, False])
def test_the_host_does_not_answer_its_own_read_out(recogniser, acoustics, cancel):
    evening = Evening(recogniser, acoustics, cancel)
    evening.say([*READ_OUT, "Octopus."])
    assert evening.answer() is None
    assert set(evening.began) == set(READ_OUT)


@pytest.mark.parametrize("acoustics", [Acoustics(echo=1), ECHO])
@pytest.mark.parametrize("noise", ["clatter", "laugh"])
def test_nor_when_a_noise_makes_it_listen_in_the_middle_of_a_card(recogniser, acoustics, noise):
    evening = Evening(recogniser, acoustics)
    clatter = Clip(np.random.default_rng(0).normal(0, 0.2, 800).astype(np.float32), 16_000)
    sound = clatter if noise == "clatter" else spoken("ha")

    def observe(_):
        if 5 < evening.seconds < 12 and evening.room.now % 67 == 0:
            evening.room.speak(sound)

    evening.room.observers.append(observe)
    evening.say([READ_OUT[0], *READ_OUT, *READ_OUT[1:]])
    assert evening.answer() is None


def test_nor_when_an_echo_appears_in_a_room_that_had_none(recogniser):
    evening = Evening(recogniser)
    evening.say(READ_OUT)
    assert evening.answer() is None
    evening.room.acoustics = Acoustics(echo=1)
    evening.say(["Octopus."])
    assert evening.answer() is None


@pytest.mark.parametrize("acoustics", [Acoustics(), ECHO])
@pytest.mark.parametrize("cancel", [True, False])
def test_one_syllable_is_heard_the_instant_the_host_stops(recogniser, acoustics, cancel):
    evening = Evening(recogniser, acoustics, cancel)
    evening.say(["That is all of the cards.", "Ana, what was the rank of pancakes?"], RANK)
    evening.when(lambda: evening.seconds > 1 and not evening.console.speaking, "five")
    assert evening.answer() == 5


@pytest.mark.parametrize("acoustics", [Acoustics(), ECHO])
def test_a_player_can_cut_in_and_the_rest_is_dropped(recogniser, acoustics):
    evening = Evening(recogniser, acoustics)
    evening.say([READ_OUT[0], *READ_OUT])
    evening.when(lambda: evening.seconds >= 4, "elephant")
    assert evening.answer() == "Elephant"
    assert evening.room.host_quiet_since <= blocks(4.3)  # by the room's time, not the machine's
    evening.say(["Ben?"])
    evening.console.finish()
    assert list(evening.began) == [READ_OUT[0], "Ben?"]


@pytest.mark.parametrize(
    ("expectation", "talk"),
    [
        (CARD, "could somebody pass me the water"),
        (CARD, "yes"),
        (Expectation(Ask.NAMES, patience=2), "Margaret"),
    ],
)
def test_table_talk_does_not_cost_the_host_its_lines(recogniser, expectation, talk):
    evening = Evening(recogniser)
    evening.say(READ_OUT, expectation)
    evening.when(lambda: evening.seconds >= 2, talk)
    assert evening.console.listen(evening.turn, threading.Event()) == Silence()
    assert list(evening.began) == READ_OUT


def test_the_next_name_can_be_given_over_a_short_reply(recogniser):
    evening = Evening(recogniser)
    evening.say(
        [READ_OUT[0], "Welcome to the table, Michael.", "Who else?"],
        Expectation(Ask.NAMES, patience=2),
    )
    evening.when(lambda: len(evening.began) == 2, "Jessica")
    assert "Jessica" in evening.console.listen(evening.turn, threading.Event()).text


def test_a_player_with_the_hosts_own_voice_may_repeat_its_last_word(recogniser):
    evening = Evening(recogniser)
    evening.say([READ_OUT[0], "Octopus."])
    evening.when(lambda: evening.seconds > 1 and not evening.console.speaking, "Octopus.", "slt")
    assert evening.answer() == "Octopus"


def test_with_cancellation_off_the_host_finishes_first(recogniser):
    evening = Evening(recogniser, cancel=False)
    evening.say(READ_OUT)
    evening.when(lambda: evening.seconds >= 2, "elephant")
    assert evening.answer() is None


@pytest.mark.parametrize("lag", [-0.2, 0, 0.3, 0.9])
def test_chanting_along_is_not_a_rank(recogniser, lag):
    evening, count = Evening(recogniser), ENGLISH.render(COUNT)
    evening.say([READ_OUT[0], *count, "Ana, what was the rank of pancakes?"], RANK)
    start = spoken(READ_OUT[0], "slt").seconds + 0.16 + lag
    for beat, word in enumerate(["one", "two", "three"]):
        evening.when(lambda at=start + beat * BEAT_SECONDS: evening.seconds >= at, word)
    evening.when(lambda: evening.seconds > start and not evening.console.speaking, "five")
    assert evening.answer() == 5


def test_the_count_keeps_a_beat(recogniser):
    evening = Evening(recogniser)
    evening.say(ENGLISH.render(COUNT))
    evening.console.finish()
    assert np.diff(list(evening.began.values())) == pytest.approx(
        [jingles.sting(Sting.COUNT).seconds + BEAT_SECONDS, BEAT_SECONDS], abs=0.03
    )


def test_patience_runs_from_the_last_word_anyone_said(recogniser):
    evening = Evening(recogniser)
    evening.say(READ_OUT[:1])
    evening.when(lambda: evening.seconds >= 4, "could somebody pass me the water")
    assert evening.answer() is None
    assert 2 <= (evening.room.now - evening.room.players_quiet_since) / BLOCKS_A_SECOND < 3


def test_an_interrupt_returns_and_new_lines_follow_the_old(recogniser):
    evening, interrupt = Evening(recogniser), threading.Event()
    evening.say(READ_OUT)
    evening.room.observers.append(lambda _: evening.seconds > 1 and interrupt.set())
    assert evening.console.listen(evening.turn, interrupt) is None
    evening.say(["Ben?"])
    evening.console.finish()
    assert list(evening.began) == [*READ_OUT, "Ben?"]


def test_an_announcement_replaces_what_is_due(recogniser):
    evening, said = Evening(recogniser), []
    evening.say(READ_OUT)
    evening.console.announce(Line("sound_back"), said.append)
    assert said == ENGLISH.render(Line("sound_back"))
    assert not evening.began


def test_likely_replies_are_rendered_ahead_and_only_once(recogniser):
    evening = Evening(recogniser, live=True)
    evening.say(["Ana?"], replace(CARD, patience=None), likely=[Sentence("Octopus.")])
    done = threading.Event()
    evening.room.observers.append(lambda _: evening.console.rendering or done.set())
    evening.console.listen(evening.turn, done)
    assert evening.voice.rendered == ["Ana?", "Octopus."]
    evening.say(["Octopus."])
    evening.console.finish()
    assert evening.voice.rendered == ["Ana?", "Octopus."]


def test_delivery_changes_loudness_and_speed(recogniser):
    def game(**steps):
        evening = Evening(recogniser)
        evening.say(READ_OUT[:1], delivery=Delivery(**steps))
        evening.console.finish()
        sound = np.concatenate(evening.sound)
        assert np.abs(sound).max() <= 1
        return power(sound), evening.seconds

    assert game(volume=-1)[0] < 0.6 * game()[0] < 0.15 * game(volume=3)[0]
    assert game(speed=3)[1] < game()[1] < game(speed=-3)[1]


@pytest.mark.parametrize(("seconds", "holds"), [(0.12, 4), (0.6, 2)])
def test_the_host_gives_way_twice_a_turn_and_a_blip_counts_for_half(recogniser, seconds, holds):
    evening, held = Evening(recogniser), set()
    talk = spoken("all my long lovely morning")
    talk = Clip(talk.samples[: round(seconds * talk.rate)], talk.rate)

    def observe(_):
        tries, since = divmod(evening.room.now - blocks(3), blocks(2.5))
        if 0 <= tries < 6 and since == 0:
            evening.room.speak(talk)
        if 0 <= tries < 6 and evening.room.now - evening.room.host_quiet_since > blocks(0.35):
            held.add(tries)

    evening.room.observers.append(observe)
    evening.say([READ_OUT[0]] * 8)
    assert evening.answer() is None
    assert len(held) == holds
