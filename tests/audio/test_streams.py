"""Pairing what was played with what was heard. Numbers stand in for the blocks."""

from host.audio.streams import Unpaired


def test_a_late_microphone_loses_nothing_of_what_was_played():
    unpaired, taken, played = Unpaired(), [], iter(range(1000))
    for burst in [1] * 20 + [8] + [1] * 20:
        for _ in range(burst):
            unpaired.add(next(played))
        taken += [unpaired.take() for _ in range(burst)]
    assert taken == list(range(48))


def test_a_speaker_that_started_first_does_not_leave_its_sound_behind_the_echo():
    unpaired = Unpaired()
    for played in range(20):
        unpaired.add(played)
    assert unpaired.take() == 17


def test_nor_does_a_speaker_whose_clock_is_fast():
    unpaired = Unpaired()
    for played in range(5000):
        unpaired.add(played)
        if played % 200 != 1:
            assert played - unpaired.take() <= 3
