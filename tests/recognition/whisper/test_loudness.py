import numpy as np
import pytest

from host.audio.samples import SPEECH_RATE, power
from host.recognition.whisper.loudness import over_a_hiss, sketch


def word_over(room_level):
    """A tone for the middle third of a second and a half, over a hum."""
    time = np.arange(3 * SPEECH_RATE // 2) / SPEECH_RATE
    level = np.where((time >= 0.5) & (time < 1), 0.5, room_level)
    return (level * np.sin(2 * np.pi * 200 * time)).astype(np.float32)


@pytest.mark.parametrize(
    ("room_level", "hiss_db"),
    [(0.05, -24), (0.0005, -64), (0.15, -19)],
    ids=["crowd", "quiet", "din"],
)
def test_the_hiss_follows_the_room_and_never_drowns_the_speaker(room_level, hiss_db):
    sound = word_over(room_level)
    below_the_word = 10 * np.log10(power(over_a_hiss(sound) - sound) / 0.125)
    assert below_the_word == pytest.approx(hiss_db, abs=0.5)


def test_the_silence_after_a_recording_is_not_taken_for_its_room():
    sound = word_over(0.05)
    assert np.array_equal(over_a_hiss(np.pad(sound, (0, 8000)))[:-8000], over_a_hiss(sound))


def test_the_faint_end_of_a_trimmed_word_is_not_taken_for_its_room():
    sound = word_over(0.05)[SPEECH_RATE // 2 :]
    assert np.array_equal(over_a_hiss(sound), sound)


@pytest.mark.parametrize("length", [0, 1, 400, SPEECH_RATE])
def test_silence_of_any_length_stays_silent_and_can_be_sketched(length):
    silence = np.zeros(length, np.float32)
    assert np.array_equal(over_a_hiss(silence), silence)
    assert sketch(silence, np.ones((1, 250, 2), np.float32)) == pytest.approx([1] * 6)


def test_a_sketch_is_of_the_loud_word_from_its_start_to_its_end():
    places = np.arange(250, dtype=np.float32).reshape(1, -1, 1)
    start, middle, end = sketch(word_over(0.05), places)
    assert 25 < start < 30 < middle < 45 < end < 50
    assert sketch(np.tile(word_over(0.05), 3), places) == ()
