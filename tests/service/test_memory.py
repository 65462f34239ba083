"""What a machine with little memory fetches, runs and is told."""

from contextlib import closing

import pytest

from host import folders
from host.cli.main import main
from host.service.findings import Grade
from host.service.system_checks import check_memory
from host.storage.settings import Settings
from host.synthesis.choice import open_voice
from tests.support.model_server import add_to_catalog, serving


@pytest.fixture
def memory(monkeypatch):
    def fit(megabytes):
        for module in ("recognition.choice", "synthesis.suitability", "service.system_checks"):
            monkeypatch.setattr(f"host.{module}.memory_bytes", lambda: megabytes * 1e6)

    return fit


def test_a_small_pi_neither_fetches_nor_loads_piper(memory, monkeypatch, tmp_path):
    memory(430)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as server:
        for engine in ("vosk", "piper"):
            add_to_catalog(engine, server.offer(engine, b"weights"), engine=engine)
        assert main(["models", "fetch"]) == 0
        with closing(open_voice(Settings(), "en", print)) as voice:
            assert voice.name == "pyttsx3"
    assert (folders.models() / "vosk").exists()
    assert "/piper" not in server.requests


@pytest.mark.parametrize(
    ("megabytes", "settings", "grade", "detail"),
    [
        (4000, Settings(voice="piper"), Grade.OK, "4000 MB"),
        (430, Settings(), Grade.OK, "430 MB, so the host uses the smallest recogniser and voice"),
        (430, Settings(voice="piper"), Grade.WARN, "430 MB is too little for what was chosen"),
        (430, Settings(engine="whisper"), Grade.WARN, "430 MB is too little for what was chosen"),
        (230, Settings(), Grade.WARN, "230 MB is too little for voice play"),
    ],
)
def test_the_doctor_weighs_the_memory(memory, megabytes, settings, grade, detail):
    memory(megabytes)
    (finding,) = check_memory(settings)
    assert (finding.grade, finding.detail) == (grade, detail)
