"""When the listener decodes and ends a turn. What the words are is the recognisers' business."""

import threading
from dataclasses import replace

import numpy as np
import pytest

from host.audio.samples import SPEECH_RATE, Clip
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import NoMeaning, PlayCard
from host.dialogue.policy import decision_on
from host.evidence import Evidence
from host.session.voice.listener import Listener
from host.session.voice.recordings import first_answer, turns
from host.session.voice.sequels import Begun
from tests.support.room import wait_until
from tests.support.sounds import scaled
from tests.support.speech import joined, spoken
from tests.support.talk import english

SNACKS = Expectation.for_card(["Nachos", "Pretzels"])
RANKS = replace(Expectation.for_rank(), cards=Expectation.for_card("ABC").cards)
BLOCK = 320


class ScriptedRecogniser:
    """Gives each of its answers in turn, and then the last one for ever."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.decoded = []
        self.listenings = []

    def begin(self, listening):
        self.listenings.append(listening)
        self.blocks = []

    def feed(self, samples):
        self.blocks.append(samples)

    def decode(self):
        self.decoded.append(np.concatenate(self.blocks))
        return Evidence.typed(self.answers.pop(0) if len(self.answers) > 1 else self.answers[0])


def listener_for(recogniser):
    return Listener(recogniser, english())


def listen(listener, clip, expectation=SNACKS):
    """Each turn's words, and the seconds from the end of its speech to the end of the turn."""
    samples, found = joined(clip, Clip.silence(2)).samples, []
    for start in range(0, len(samples), BLOCK):
        if heard := listener.feed(samples[start : start + BLOCK], expectation):
            found.append((heard.text, (listener.position - listener.span[1]) / SPEECH_RATE))
    return found


def after_silence(*clips):
    return joined(Clip.silence(1), *clips)


@pytest.mark.parametrize(
    ("words", "expectation", "shortest", "longest"),
    [
        ("nachos", SNACKS, 0.2, 0.33),
        ("nachos", replace(SNACKS, last_card=True), 0.5, 0.65),
        ("two", replace(RANKS, cards=SNACKS.cards[:1]), 0.5, 0.65),
        ("score", SNACKS, 0.2, 0.33),
        ("I'll go with", SNACKS, 0.55, 0.7),
        ("nachos", Expectation(Ask.ITEMS), 0.8, 1.0),
        ("nachos, pretzels", Expectation(Ask.ITEMS), 1.0, 1.3),
    ],
    ids=[
        "a move",
        "the last card",
        "the last rank",
        "a command",
        "mid-sentence",
        "dictation",
        "a list",
    ],
)
def test_the_wait_depends_on_what_was_said(words, expectation, shortest, longest):
    listener = listener_for(ScriptedRecogniser(words))
    ((text, wait),) = listen(listener, after_silence(spoken("banana")), expectation)
    assert text == words
    assert shortest < wait < longest


@pytest.mark.parametrize(
    ("gap", "rest", "stands"),
    [
        (0.35, "are disgusting", False),
        (0.35, "who eats these in the morning?", False),
        (0.35, "or pretzels", False),
        (0.35, "ha ha, good luck", True),
        (0.35, "please", True),
        (0.9, "or pretzels", True),
    ],
)
def test_a_move_is_taken_back_when_the_same_breath_goes_on(gap, rest, stands):
    recogniser = ScriptedRecogniser("nachos", rest, f"nachos {rest}")
    said = after_silence(spoken("banana"), Clip.silence(gap), spoken("mango"))
    heard = first_answer(turns(listener_for(recogniser), said, SNACKS), SNACKS)
    assert decision_on(heard, SNACKS).value == ("Nachos" if stands else None)


@pytest.mark.parametrize(
    ("first", "rest", "whole", "recorded"),
    [
        ("four", "four", "Aw, four.", [4]),
        ("one", "four", "Aw, four.", [4]),
        ("zero", "joker", "Zero, shocker.", [0]),
        ("two", "four", "Two, four.", [2, 4]),
        ("two", "four", "Four.", [2, 4]),
    ],
)
def test_one_breath_gives_one_rank_and_two_quick_players_give_two(first, rest, whole, recorded):
    said, ranks = after_silence(spoken("banana"), Clip.silence(0.35), spoken("mango")), []
    for heard in turns(listener_for(ScriptedRecogniser(first, rest, whole)), said, RANKS):
        ranks[len(ranks) - heard.replaces :] = [decision_on(heard, RANKS).value]
    assert [rank for rank in ranks if rank is not None] == recorded


def test_a_quick_next_players_doubtful_card_takes_nothing_back():
    films = Expectation.for_card(["Alien", "The Matrix"])
    move = Heard("Nachos.", {PlayCard(SNACKS.cards[0]): 1.0})
    rest = Heard("The mattress.", {PlayCard(films.cards[1]): 0.5, NoMeaning.UNCLEAR: 0.5})
    whole = Heard("Nachos, the mattress.")
    assert Begun(move, SNACKS).followed_by(rest, whole, films, english().lexicon) == rest


def test_a_far_softer_voice_is_no_part_of_the_breath():
    recogniser = ScriptedRecogniser("nachos", "are disgusting", "nachos are disgusting")
    said = after_silence(spoken("banana"), Clip.silence(0.35), scaled(spoken("mango"), 0.2))
    assert [text for text, _ in listen(listener_for(recogniser), said)] == [
        "nachos",
        "are disgusting",
    ]


@pytest.mark.parametrize(
    ("gap", "words", "lone"),
    [
        (2.5, "mango", True),
        (1.0, "mango", False),
        (2.5, "we drove all night to get a mango", False),
    ],
)
def test_a_few_words_after_a_lull_are_told_from_talk(gap, words, lone):
    said = after_silence(spoken("banana"), Clip.silence(gap), spoken(words))
    _, second = turns(listener_for(ScriptedRecogniser("so anyway")), said, SNACKS)
    assert (decision_on(second, SNACKS).options, second.lone) == ((), lone)


def test_sound_keeps_flowing_while_a_decode_runs_and_no_speech_is_lost():
    class Stalled(ScriptedRecogniser):
        def decode(self):
            assert go_on.wait(60)
            return super().decode()

    go_on = threading.Event()
    listener = Listener(Stalled("nachos", "pretzels"), english(), live=True)
    assert listen(listener, after_silence(spoken("banana"))) == []
    assert listener.running_late
    listener.feed(spoken("mango").samples, SNACKS)
    assert listener.speech_seconds > 0.2  # which is what the check for cutting in reads
    assert listen(listener, Clip.silence(1)) == []
    go_on.set()
    heard = [wait_until(lambda: listener.feed(np.zeros(0), SNACKS), "a turn") for _ in range(2)]
    assert [turn.text for turn in heard] == ["nachos", "pretzels"]


def test_a_syllable_at_the_first_sample_after_a_reset_reaches_the_recogniser_whole():
    recogniser, word = ScriptedRecogniser("two"), spoken("two")
    listener = listener_for(recogniser)
    listener.feed(Clip.silence(4.01).samples, SNACKS)
    listener.reset()
    assert len(listen(listener, word, Expectation.for_rank())) == 1
    assert np.array_equal(recogniser.decoded[0][: len(word.samples) - 800], word.samples[:-800])
    assert listener.span[0] / SPEECH_RATE == pytest.approx(4.05, abs=0.1)


def test_long_talk_is_hardly_decoded():
    recogniser, sentence = (
        ScriptedRecogniser("chatter"),
        spoken("well you know, I never did like the ending"),
    )
    found = listen(listener_for(recogniser), after_silence(*[sentence, Clip.silence(0.25)] * 12))
    assert [text for text, _ in found] == [""]
    assert 0 < len(recogniser.decoded) <= 3  # only while it might still be one long answer
    assert max(map(len, recogniser.decoded)) < 7 * SPEECH_RATE


def test_endless_dictation_is_cut_into_turns():
    recogniser, items = ScriptedRecogniser("a, b"), [spoken("banana"), Clip.silence(0.3)] * 25
    assert len(listen(listener_for(recogniser), after_silence(*items), Expectation(Ask.ITEMS))) == 2


def test_one_long_block_gives_its_turns_one_by_one():
    said = after_silence(spoken("banana"), Clip.silence(1), spoken("mango"))
    heard = turns(listener_for(ScriptedRecogniser("nachos", "pretzels")), said, SNACKS)
    assert [turn.text for turn in heard] == ["nachos", "pretzels"]


def test_a_new_question_in_mid_utterance_is_heard_from_the_start():
    recogniser, word = ScriptedRecogniser("two"), after_silence(spoken("banana")).samples
    listener = listener_for(recogniser)
    listener.feed(word[:-4000], SNACKS)
    assert listener.speaking
    listen(listener, Clip(word[-4000:], SPEECH_RATE), Expectation.for_rank())
    assert [listening.answers[0].text for listening in recogniser.listenings] == ["Nachos", "zero"]
    assert len(recogniser.decoded[0]) > len(word) - SPEECH_RATE
