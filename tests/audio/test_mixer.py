import pytest

from host.audio.mixer import playback_percent

SIDETONE = """\
Simple mixer control 'Mic',0
  Mono: Playback 0 [0%] [-23.00dB] [off] Capture 7 [100%] [9.00dB] [on]
"""
PCM = """\
Simple mixer control 'PCM',0
  Capabilities: pvolume pswitch
  Limits: Playback -10239 - 400
  Mono: Playback -2000 [38%] [-20.00dB] [{}]
"""


@pytest.mark.parametrize(
    ("listing", "percent"),
    [(SIDETONE + PCM.format("on"), 38), (PCM.format("off"), 0), (SIDETONE, None), ("", None)],
)
def test_the_volume_is_that_of_the_cards_main_control(tmp_path, monkeypatch, listing, percent):
    (tmp_path / "amixer").write_text(f'#!/bin/sh\n[ "$3" = hw:1 ] && echo "{listing}"')
    (tmp_path / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert playback_percent("Jabra SPEAK 410 USB: Audio (hw:1,0)") == percent
