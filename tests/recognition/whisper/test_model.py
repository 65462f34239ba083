import numpy as np
import pytest

from host.catalog.store import ModelStore
from host.recognition.whisper.features import FITTED, FULL, log_mel
from host.recognition.whisper.model import WhisperModel, repeated_part
from host.storage.settings import Settings
from tests.support.speech import spoken


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Four. Four. Four.", "Four"),
        ("Beef jerky, beef jerky, beef jer", "Beef jerky"),
        ("Two, two, five.", None),
        ("Banana ban", None),
        ("", None),
    ],
)
def test_a_repetition_is_found(text, part):
    assert repeated_part(text) == part


def test_the_full_window_is_the_one_whisper_was_trained_on():
    assert list(FULL.positions()) == list(range(1500))


@pytest.mark.parametrize(("seconds", "frames"), [(0, 500), (2.5, 500), (4, 1000), (40, 2800)])
def test_a_window_fits_the_speech_and_closes_as_the_full_one_does(seconds, frames):
    assert log_mel(np.zeros(round(16_000 * seconds), np.float32), FITTED, 80).shape == (80, frames)
    assert FITTED.positions()[frames // 2 - 1] == 1499


def test_a_tone_lands_in_its_band():
    tone = np.sin(np.arange(16_000, dtype=np.float32) * 2 * np.pi * 1000 / 16_000)
    assert log_mel(tone, FITTED, 80)[:, 50].argmax() == 26  # 1 kHz is 15 of 45.2 mels


def test_each_of_more_texts_than_fit_at_once_gets_its_own_score():
    store = ModelStore.of(Settings())
    store.ensure("whisper-tiny.en")
    model = WhisperModel(store.folder("whisper-tiny.en"), "en")
    said = "I will go with the salted pretzels, because nothing else comes close"
    sound = model.encode(spoken(said).samples)
    texts = [*(f"Card {number}" for number in range(9)), said, "Nachos and cheese"]
    scores = model.score(sound, texts)
    assert texts[np.argmax(scores)] == said
    assert scores == pytest.approx([model.score(sound, [text])[0] for text in texts], rel=0.05)
