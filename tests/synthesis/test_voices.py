import os
import shutil
import signal
from contextlib import closing

import numpy as np
import pytest

from host import folders
from host.catalog.store import ModelStore
from host.simulation.voices import open_player_voices
from host.storage.settings import Settings
from host.synthesis import isolated, piper
from host.synthesis.choice import open_voice
from host.synthesis.voice import PEAK, VoiceError, speakable
from tests.support.needs import require
from tests.support.processes import children


def needs_piper():
    require(piper.is_installed(), "needs piper-tts")


def needs_espeak():
    require(shutil.which("espeak-ng"), "needs espeak-ng")


@pytest.fixture(scope="module", params=["piper", "pyttsx3"])
def voice(request):
    needs_piper() if request.param == "piper" else needs_espeak()
    with closing(open_voice(Settings(voice=request.param), "en", pytest.fail)) as opened:
        assert opened.name.startswith(request.param)
        yield opened


def test_speech_is_trimmed_and_at_the_common_level(voice):
    clip = voice.render("Nachos.")
    assert 0.3 < clip.seconds < 1.5
    assert np.abs(clip.samples).max() == pytest.approx(PEAK)
    edge = clip.rate // 25
    assert np.abs(clip.samples[:edge]).max() > 0.005 < np.abs(clip.samples[-edge:]).max()


def test_a_long_text_comes_back_whole_and_does_not_spill_into_the_next(voice):
    sentence = "Ben holds the answers that Ana wrote. "
    once, five_times, again = (voice.render(sentence * n).seconds for n in (1, 5, 1))
    assert five_times > 4 * once
    assert again == pytest.approx(once, rel=0.3)


def test_piper_is_given_long_texts_in_breaths():
    assert piper.in_breaths("Nachos, a two.") == ["Nachos, a two."]
    text = "Killer Klowns from Outer Space, The Blob, Attack of the Killer Tomatoes, " + "ha " * 60
    breaths = piper.in_breaths(text)
    assert breaths[0] == "Killer Klowns from Outer Space, The Blob,"
    assert max(map(len, breaths)) <= 64
    assert " ".join(breaths) == text.strip()


def test_pyttsx3_never_drops_a_text():
    needs_espeak()
    with closing(open_voice(Settings(voice="pyttsx3"), "en", pytest.fail)) as voice:
        assert min(voice.render("Nachos.").seconds for _ in range(60)) > 0.4


def test_speed_changes_the_length(voice):
    slow, fast = (voice.render("Say next when you are ready.", s).seconds for s in (0.75, 1.4))
    assert slow > 1.4 * fast


@pytest.mark.parametrize("text", ["", "   ", "...", "[[]]", "\x00\x1b"])
def test_text_without_words_is_silence(voice, text):
    assert voice.render(text).seconds == 0


def test_brackets_do_not_open_phoneme_input(voice):
    as_words = voice.render("1984").seconds
    assert voice.render("[[1984]]").seconds == pytest.approx(as_words, rel=0.3)


def test_other_scripts_are_sounded_out_and_not_named(voice):
    assert 0.2 < voice.render("すし").seconds < 1.0


@pytest.mark.parametrize(
    ("text", "language", "spoken"),
    [
        ("Reykjavík & Co.", "en", "Reykjavík & Co."),
        ("<break time='9s'/>", "en", "break time='9s'/"),
        ("\x0150S fast", "en", "50S fast"),
        ("борщ", "en", "borshch"),
        ("김치", "ko", "김치"),
        ("🍕", "en", "🍕"),
    ],
)
def test_speakable(text, language, spoken):
    assert speakable(text, language) == spoken


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGSEGV])
@pytest.mark.parametrize("choice", ["auto", "pyttsx3"])
def test_a_spare_takes_over_from_a_voice_that_hangs_or_crashes(monkeypatch, choice, fault):
    needs_espeak()
    others, notes = set(children(os.getpid())), []
    with closing(open_voice(Settings(voice=choice), "en", notes.append)) as voice:
        voice.render("Hello.")
        (worker,) = set(children(os.getpid())) - others
        os.kill(worker, fault)
        monkeypatch.setattr(isolated, "_RENDER_SECONDS", 2)
        assert voice.render("Ben?").seconds > 0.1
        assert voice.name == "pyttsx3"
    assert "Carrying on with pyttsx3" in notes[0]
    assert set(children(os.getpid())) == others


def test_auto_speaks_with_pyttsx3_when_the_model_cannot_be_had(tmp_path):
    needs_piper()
    needs_espeak()
    (tmp_path / "file").touch()
    nowhere, notes = tmp_path / "file" / "models", []
    with closing(open_voice(Settings(models_dir=nowhere), "en", notes.append)) as voice:
        assert voice.name == "pyttsx3"
    assert "pyttsx3 instead" in notes[0]


def test_a_corrupt_model_that_cannot_be_fetched_again_is_reported_once(tmp_path, monkeypatch):
    needs_piper()
    needs_espeak()
    folders.config().mkdir(parents=True)
    (folders.config() / "catalog.yaml").write_text("mine: {engine: piper, languages: [en]}")
    (tmp_path / "mine").mkdir()
    for name in ("mine.onnx", "mine.onnx.json"):
        (tmp_path / "mine" / name).write_bytes(b"rubbish")
    monkeypatch.setattr("host.synthesis.choice._SECONDS_BEFORE_GOING_BACK", 0)
    notes = []
    with closing(open_voice(Settings(models_dir=tmp_path), "en", notes.append)) as voice:
        assert all(voice.render("Hello.").seconds > 0.2 for _ in range(2))
    assert len(notes) == 1
    assert notes[0].startswith("The piper mine voice failed")


def test_a_language_without_a_voice_is_refused_at_once():
    needs_espeak()
    with pytest.raises(VoiceError, match="no voice for the language 'zz'"):
        open_voice(Settings(), "zz", print)
    with pytest.raises(VoiceError, match="Use --voice pyttsx3"):
        open_voice(Settings(voice="piper"), "zz", print)


def test_players_voices_differ_and_read_options_as_words(tmp_path):
    require(shutil.which("flite"), "needs flite")
    needs_espeak()
    with open_player_voices(ModelStore(), "en") as player_voices:
        assert not any("ljspeech" in name for name in player_voices)
        programs = [speak for name, speak in player_voices.items() if not name.startswith("piper")]
        clips = [speak(f"-w {tmp_path}/x") for speak in programs]
    assert len({clip.samples.tobytes() for clip in clips}) == 6
    assert all(clip.seconds > 1 for clip in clips)
    assert not list(tmp_path.iterdir())
