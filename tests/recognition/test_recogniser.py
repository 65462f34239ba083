"""Faults, provoked in the real recogniser's process and in real model files."""

import os
import shutil
import signal

import pytest

from host.catalog.store import ModelError, ModelStore
from host.dialogue.expectation import Ask, Expectation
from host.recognition import choice, loading, remote
from host.recognition import recogniser as recogniser_module
from host.recognition.recogniser import open_recogniser
from host.storage.settings import Settings
from tests.support.korean import korean_model
from tests.support.model_server import add_to_catalog, serving, zipped
from tests.support.processes import children, is_running
from tests.support.room import wait_until
from tests.support.speech import spoken
from tests.support.talk import english

SNACKS = Expectation.for_card(["Pretzels", "Banana"])


@pytest.fixture
def notices():
    return []


@pytest.fixture
def opened(notices, monkeypatch):
    monkeypatch.setattr(recogniser_module, "PATIENCE_SECONDS", 300)  # the machine may be busy

    def open_(settings=None, notify=notices.append, dictation=False):
        return open_recogniser(settings or Settings(engine="whisper"), notify, dictation)

    return open_


@pytest.fixture
def server(monkeypatch):
    """It stands in for the hub, and has only what a test gives it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as running:
        yield running


@pytest.fixture(scope="module")
def converted():
    with open_recogniser(Settings(engine="whisper"), print, False) as recogniser:
        recogniser.wait_ready()
    return ModelStore().folder(recogniser.model)


@pytest.fixture
def whisper(converted, tmp_path):
    """A private copy of the small model, under its own name in a folder of the user's."""
    return shutil.copytree(converted, tmp_path / converted.name)


def only(monkeypatch, *names):
    """Leave the other models out of the catalog, so that nothing is fetched from elsewhere."""
    find = choice._models
    monkeypatch.setattr(choice, "_models", lambda *a: [m for m in find(*a) if m in names])


def recognisers():
    return set(children(os.getpid(), "host.worker recogniser"))


def hear(recogniser, meanwhile=lambda: None, expectation=SNACKS):
    samples = spoken("banana").samples
    recogniser.begin(english().listening(expectation))
    recogniser.feed(samples[:4000])
    meanwhile()
    recogniser.feed(samples[4000:])
    return recogniser.decode().hypotheses[0].text.lower().strip(".!")


def keys(notices):
    return [notice.key for notice in notices]


def spoil(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(b"rot" * 10)


@pytest.mark.parametrize("fault", [signal.SIGSEGV, signal.SIGSTOP], ids=["crash", "hang"])
def test_a_failed_recogniser_is_replaced_and_the_words_are_not_lost(
    opened, notices, fault, monkeypatch
):
    def notify(notice):
        notices.append(notice)
        monkeypatch.setattr(remote, "ANSWER_SECONDS", 300)  # only the first process is hurried

    others = recognisers()
    with opened(notify=notify) as recogniser:
        recogniser.wait_ready()
        (first,) = recognisers() - others
        monkeypatch.setattr(remote, "ANSWER_SECONDS", 0.5)
        assert hear(recogniser, lambda: os.kill(first, fault)) == "banana"
        assert keys(notices) == [None]  # nobody is asked to say it again
        assert not is_running(first)
    assert recognisers() == others


def test_words_that_two_recognisers_died_of_are_asked_for_again(opened, notices, monkeypatch):
    decode = remote.RemoteEngine.decode
    monkeypatch.setattr(remote.RemoteEngine, "decode", lambda self: self.kill() or decode(self))
    with opened() as recogniser:
        recogniser.begin(english().listening(SNACKS))
        recogniser.feed(spoken("banana").samples)
        assert not recogniser.decode().hypotheses
    assert keys(notices) == [None, None, "recogniser_restarted"]


def test_closing_while_the_model_loads_leaves_nothing_behind(opened, notices):
    others = recognisers()
    with opened() as recogniser:
        pass
    recogniser._loading.join()
    assert recognisers() == others
    assert notices == []


def test_a_corrupt_converted_model_is_rebuilt_with_no_network(opened, whisper, monkeypatch):
    only(monkeypatch, whisper.name)
    spoil(next(whisper.glob("*fitted/model.bin")))
    with opened(Settings(models_dir=whisper.parent)) as recogniser:
        assert hear(recogniser) == "banana"


def test_a_corrupt_model_is_fetched_again_or_else_explained(
    opened, notices, whisper, server, monkeypatch
):
    only(monkeypatch, whisper.name)
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(recogniser_module, "RETRY_SECONDS", 0)
    good = {
        file.sources[0].removeprefix("https://huggingface.co"): (whisper / file.name).read_bytes()
        for file in ModelStore().catalog[whisper.name].files
    }
    spoil(next(whisper.glob("*fitted/model.bin")))
    spoil(whisper / "model.safetensors")
    with opened(Settings(models_dir=whisper.parent)) as recogniser:
        with pytest.raises(ModelError, match=r"model\.safetensors has changed"):
            recogniser.wait_ready()
        server.files = good
        assert hear(recogniser) == "banana"
    assert keys(notices) == ["recogniser_lost", "model_repaired"]


def test_a_model_that_cannot_be_had_gives_way_to_the_other_engine(
    opened, notices, server, tmp_path, monkeypatch
):
    only(monkeypatch, "gone", "here")
    add_to_catalog("gone", server.offer("weights", b"?"), engine="whisper")
    add_to_catalog("here")
    (tmp_path / "here").symlink_to(korean_model())
    server.files.clear()
    with opened(Settings(models_dir=tmp_path)) as recogniser:
        assert (recogniser.engine, recogniser.model) == ("vosk", "here")
    assert "could not fetch" in notices[0].message
    assert "Using here instead" in notices[0].message
    assert keys(notices) == ["recogniser_changed"]
    with pytest.raises(ModelError, match="favhost models import"):
        opened(Settings(engine="whisper", models_dir=tmp_path))


def test_a_model_that_will_not_load_gives_way_to_the_next(
    opened, notices, whisper, server, monkeypatch
):
    only(monkeypatch, "junk", whisper.name)
    add_to_catalog("junk", server.offer("junk.zip", zipped({"a": b"?"})), engine="whisper")
    ModelStore(whisper.parent).ensure("junk")
    with opened(Settings(models_dir=whisper.parent)) as recogniser:
        assert hear(recogniser) == "banana"
        assert recogniser.model == whisper.name
    assert keys(notices) == ["recogniser_changed"]


def test_dictation_makes_do_without_a_larger_model_that_is_damaged(
    opened, notices, whisper, server, monkeypatch
):
    only(monkeypatch, whisper.name, "large")
    monkeypatch.setattr(choice, "memory_bytes", lambda: 4e9)
    add_to_catalog("large", server.offer("weights", b"?"), engine="whisper", roles=["dictation"])
    spoil(ModelStore(whisper.parent).ensure("large") / "weights")
    server.files.clear()
    with opened(Settings(models_dir=whisper.parent), dictation=True) as recogniser:
        assert hear(recogniser, expectation=Expectation(Ask.ITEMS)) == "banana"
    assert "without large" in notices[0].message


def test_a_stalled_dictation_model_keeps_nobody_waiting_and_is_used_once_it_comes(
    opened, whisper, server, monkeypatch
):
    only(monkeypatch, whisper.name, "large")
    monkeypatch.setattr(choice, "memory_bytes", lambda: 4e9)
    names = ("model.safetensors", "tokenizer.json", "config.json")
    files = (server.offer(name, (whisper / name).read_bytes()) for name in names)
    add_to_catalog("large", *files, engine="whisper", roles=["dictation"])
    server.flowing.clear()

    def dictated_with():
        assert hear(recogniser, expectation=Expectation(Ask.ITEMS)) == "banana"
        return recogniser._loader._dictation

    with opened(Settings(models_dir=whisper.parent), dictation=True) as recogniser:
        assert dictated_with() is None
        server.flowing.set()
        wait_until(lambda: recogniser._loader._late_dictation, "the model", 200)
        assert dictated_with() == "large"


def test_auto_prefers_vosk_where_whisper_is_too_slow(opened, notices, whisper, monkeypatch):
    only(monkeypatch, whisper.name, "quick")
    add_to_catalog("quick")
    (whisper.parent / "quick").symlink_to(korean_model())
    monkeypatch.setattr(loading, "SLOWEST_PACE", 0)
    with opened(Settings(models_dir=whisper.parent)) as recogniser:
        recogniser.wait_ready()
        assert recogniser.engine == "vosk"
    assert "too slow" in notices[0].message
    assert keys(notices) == ["recogniser_changed"]


@pytest.mark.parametrize(
    ("gigabytes", "engine", "dictation"),
    [(0.5, "vosk", False), (1, "whisper", False), (2, "whisper", True)],
)
def test_the_models_suit_the_memory(monkeypatch, gigabytes, engine, dictation):
    monkeypatch.setattr(choice, "memory_bytes", lambda: gigabytes * 1e9)
    store = ModelStore()
    assert choice.choices(store, "auto", "en")[0].engine == engine
    assert bool(choice.dictation_models(store, engine, "en")) == dictation
