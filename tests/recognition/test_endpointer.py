import numpy as np
import pytest

from host.audio.samples import Clip
from host.recognition.endpointer import Endpointer, Framer
from host.recognition.vad import FRAME, FRAME_SECONDS, PitchDetector, best_detector
from tests.support import sounds
from tests.support.speech import joined, spoken


@pytest.fixture(params=[best_detector, PitchDetector])
def utterances(request):
    """The start and end, in seconds, of each utterance that a pause follows."""

    def find(clip):
        endpointer, framer, found = Endpointer(request.param()), Framer(), []
        framer.add(clip.samples)
        while (frame := framer.take()) is not None:
            segment = endpointer.push(frame)
            if segment and segment.pause > 0.4:
                found.append((segment.start * FRAME_SECONDS, segment.end * FRAME_SECONDS))
                endpointer.clear()
        return found

    return find


@pytest.mark.parametrize("gain", [1, 0.01, 20], ids=["normal", "quiet", "clipping"])
def test_a_word_is_found_at_any_level(utterances, gain):
    word = sounds.scaled(spoken("banana"), gain)
    ((start, end),) = utterances(joined(Clip.silence(1), word, Clip.silence(1)))
    assert (start, end) == pytest.approx((1, 1 + word.seconds), abs=0.2)


def test_a_word_at_the_very_first_sample_is_found(utterances):
    ((start, _),) = utterances(joined(spoken("one"), Clip.silence(1)))
    assert start < 0.15


def test_a_turn_ends_although_the_crowd_goes_on(utterances):
    word = spoken("banana")
    found = [span for span in utterances(sounds.in_babble(word, 6, 3)) if span[0] > 3]
    assert found == [pytest.approx((6.2, 6.2 + word.seconds), abs=0.25)]


@pytest.mark.parametrize("noise", [sounds.hiss, lambda: Clip.silence(2)], ids=["hiss", "silence"])
def test_an_empty_room_holds_no_speech(utterances, noise):
    assert utterances(joined(noise(), Clip.silence(1))) == []


def test_speech_without_end_takes_bounded_memory():
    endpointer = Endpointer(lambda _: 1.0)
    loud = np.tile(np.float32([0.3, -0.3]), FRAME // 2)
    for place in range(round(100 / FRAME_SECONDS)):
        endpointer.push(loud if place % 4 else loud / 100)
    assert 0 < len(endpointer.samples(None, endpointer.position)) <= 31 * 16_000


def test_samples_that_are_no_numbers_are_made_harmless():
    framer = Framer()
    framer.add(np.resize(np.float32([np.nan, np.inf, -7]), FRAME))
    assert list(framer.take()[:3]) == [0, 1, -1]
