import numpy as np
import pytest

from host.audio.duplex import BLOCK
from host.audio.resampling import DELAY, BlockResampler
from host.audio.samples import SPEECH_RATE


def tone(pitch, rate, late=0):
    return np.sin(2 * np.pi * pitch * (np.arange(rate) - late) / rate).astype(np.float32)


@pytest.mark.parametrize("rate", [8_000, 16_000, 22_050, 44_100, 48_000, 96_000])
def test_each_block_comes_out_at_once_with_no_seam_and_no_alias(rate):
    sound = tone(1234, rate) + (tone(10_000, rate) if rate > 20_000 else 0)
    resampler = BlockResampler(rate)
    blocks = [resampler.convert(block) for block in sound.reshape(50, -1)]
    assert {len(block) for block in blocks} == {BLOCK}
    error = np.concatenate(blocks) - tone(1234, SPEECH_RATE, late=DELAY)
    assert np.abs(error[BLOCK:]).max() < 0.003
