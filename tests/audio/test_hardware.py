"""The sound cards of a Raspberry Pi, as nearly as ALSA can play their parts."""

import numpy as np
import pytest

from host.audio.card import SoundCard
from host.audio.checks import play_tone
from tests.support.strict_card import build_plugin, strict


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    def configure(devices):
        (tmp_path / "alsa.conf").write_text(build_plugin(tmp_path) + devices)
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))

    return configure


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def test_a_speakerphone_that_hears_at_16_khz_and_plays_at_48_is_used_for_both(plug_in, tmp_path):
    played = tmp_path / "played"
    plug_in(f"""
        pcm.default {{ type asym playback.pcm {strict(44_100)} }}
        pcm.phone {{
            type asym
            capture.pcm {strict(16_000)}
            playback.pcm {strict(48_000, file=played)}
        }}
    """)
    with SoundCard() as card:
        assert card.input_name == card.output_name == "phone"
        assert not play_tone(card)  # its microphone hears only silence
    assert pitch(np.fromfile(played, "<i2")[::2], 48_000) == pytest.approx(660, abs=5)


def test_hdmi_is_reached_through_a_device_that_makes_iec958_frames(plug_in, tmp_path):
    played = tmp_path / "played"
    plug_in(f"""
        pcm.vc4-hdmi-0 {strict(48_000, "IEC958_SUBFRAME_LE", played)}
        cards.vc4hdmi0 {{ type iec958 slave {{ format IEC958_SUBFRAME_LE pcm vc4-hdmi-0 }} }}
        pcm.sysdefault {{
            @args [ CARD ]
            @args.CARD {{ type string default none }}
            type plug
            slave.pcm {{ @func refer name {{ @func concat strings [ "cards." $CARD ] }} }}
        }}
    """)
    with SoundCard(output_name="hdmi", deaf=True) as card:
        play_tone(card)
    # A subframe has four bits of status on each side of its sample.
    samples = np.fromfile(played, "<i4")[::2] << 4 >> 8
    assert pitch(samples, 48_000) == pytest.approx(660, abs=5)
