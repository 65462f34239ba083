import pytest

from host.audio.samples import Clip
from host.language.language import Language
from host.session.voice.wake import WakeListener
from tests.support import sounds
from tests.support.recogniser import whisper_recogniser
from tests.support.speech import joined, spoken

recogniser = whisper_recogniser()

ENGLISH = Language.load("en")


def listen(recogniser, clip, phrase=ENGLISH.wake_phrase):
    """Whether it woke, and how many utterances it decoded."""
    listener = WakeListener(recogniser, ENGLISH, phrase)
    return listener.feed(joined(Clip.silence(1), clip, Clip.silence(1)).samples), listener.decoded


@pytest.mark.parametrize(
    ("said", "wakes"),
    [
        ("Let's play favorite things.", True),
        ("Hey, let's play favorite things, please.", True),
        ("Let's play something else.", False),
        ("What are your favorite things?", False),
        ("Let's put away our things.", False),
    ],
)
def test_only_the_phrase_wakes_it(recogniser, said, wakes):
    assert listen(recogniser, spoken(said)) == (wakes, 1)


def test_the_phrase_can_be_any(recogniser):
    assert listen(recogniser, spoken("Game on, Marvin!"), "game on marvin")[0]
    assert not listen(recogniser, spoken(ENGLISH.wake_phrase), "game on marvin")[0]


@pytest.mark.parametrize(
    "sound",
    [sounds.hiss, sounds.clatter, lambda: spoken("No."), lambda: spoken("and so on " * 12)],
    ids=["hiss", "clatter", "a word", "long talk"],
)
def test_what_cannot_be_the_phrase_never_reaches_the_recogniser(sound):
    assert listen(None, sound()) == (False, 0)
