from host.bench import dictation, wake
from host.bench.corpus import phrases
from host.language.language import Language
from host.text import identity
from tests.support.recogniser import whisper_recogniser
from tests.support.speech import spoken

recogniser = whisper_recogniser()

ENGLISH = Language.load("en")


def test_dictation_has_over_a_hundred_different_items():
    hands = [hand for hands in phrases(ENGLISH)["dictation"].values() for hand in hands]
    assert len({identity(item) for hand in hands for item in hand}) >= 100


def test_an_item_that_was_never_stored_is_not_playable(recogniser, monkeypatch):
    script = {"dictation": {"Fruit": [["Banana", "Pineapple", "Mango"]]}}
    monkeypatch.setattr(dictation, "phrases", lambda _: script)
    voices = {"mumbler": lambda text: spoken("" if "Mango" in text else text)}
    figures = dictation.measure_dictation(recogniser, ENGLISH, voices)
    assert (figures["items"], figures["playable"]) == (3, 66.7)


def test_wakes_and_false_wakes_are_counted(recogniser, monkeypatch):
    script = {"hands": [["tea"]], "talk": ["I like {item} a lot."], "near_wake": ["Good morning."]}
    monkeypatch.setattr(wake, "phrases", lambda _: script)
    figures = wake.measure_wake(recogniser, ENGLISH, {"rms": spoken}, None, "good morning")
    assert figures["heard"] > 50
    assert (figures["talk_clips"], figures["false_wakes"]) == (2, 1)
