"""`favhost models`, and the store behind it, against a real server on this machine."""

import os
import pty
import random
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from host import folders
from host.catalog import download, hub
from host.catalog.store import ModelStore
from host.cli.main import main
from host.storage.settings import Settings
from host.synthesis.choice import open_voice
from tests.support.command import favhost
from tests.support.model_server import add_to_catalog, serving, zipped

WEIGHTS = random.Random(1).randbytes(50_000)


@pytest.fixture
def pauses(monkeypatch):
    """Those that a download would have made."""
    clock = SimpleNamespace(pauses=[], time=time.time)
    clock.sleep = clock.pauses.append
    for module in (
        "host.catalog.hub",
        "huggingface_hub.file_download",
        "huggingface_hub.utils._http",
    ):
        monkeypatch.setattr(f"{module}.time", clock)
    return clock.pauses


@pytest.fixture
def server(monkeypatch, tmp_path, pauses):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving() as running:
        yield running


@pytest.fixture
def toy(server):
    add_to_catalog("toy", server.offer("weights.bin", WEIGHTS), server.offer("config.json", b"{}"))
    return folders.models() / "toy"


def stored():
    return sorted(path.name for path in folders.models().iterdir() if path.suffix != ".lock")


def test_fetch_list_and_remove(toy, capsys):
    def state():
        capsys.readouterr()
        assert main(["models"]) == 0
        return next(row for row in capsys.readouterr().out.splitlines() if row.startswith("toy"))

    assert "absent" in state()
    assert main(["models", "fetch", "toy"]) == 0
    assert (toy / "weights.bin").read_bytes() == WEIGHTS
    assert "installed" in state()
    assert main(["models", "remove", "toy"]) == 0
    assert stored() == []
    assert "absent" in state()


def test_fetch_with_no_name_gets_what_play_would_use(toy, server):
    add_to_catalog("words", server.offer("words", WEIGHTS), engine="encoder")
    (folders.config() / "settings.yaml").write_text("engine: vosk\nvoice: pyttsx3\n")
    assert main(["models", "fetch"]) == 0
    assert stored() == ["toy"]


def test_an_installed_model_needs_no_network(toy, server):
    ModelStore().ensure("toy")
    server.requests.clear()
    assert ModelStore().ensure("toy") == ModelStore().repair("toy") == toy
    assert server.requests == []


def test_a_cut_connection_is_picked_up_again(toy, server):
    server.cut_after = 20_000
    assert main(["models", "fetch", "toy"]) == 0
    assert (toy / "weights.bin").read_bytes() == WEIGHTS
    assert server.requests.count("/weights.bin") == 3


def test_a_connection_that_is_always_cut_leaves_nothing(toy, server, monkeypatch, capsys):
    monkeypatch.delenv("HF_HUB_DOWNLOAD_TIMEOUT", raising=False)
    monkeypatch.setattr(download, "_PATIENCE_SECONDS", 0.3)
    server.cut_after, server.honours_ranges = 20_000, False
    assert main(["models", "fetch", "toy"]) == 1
    assert "of 50000 bytes" in capsys.readouterr().err
    assert stored() == []


@pytest.mark.parametrize("served", [WEIGHTS[::-1], WEIGHTS + b"more"], ids=["other", "longer"])
def test_a_wrong_hash_leaves_nothing(toy, server, served, capsys):
    server.files["/weights.bin"] = served
    assert main(["models", "fetch", "toy"]) == 1
    assert "hash" in capsys.readouterr().err
    assert stored() == []


def test_the_second_source_is_tried_when_the_first_fails(server):
    entry = server.offer("weights.bin", WEIGHTS)
    entry["from"].insert(0, entry["from"][0].replace("/weights", "/gone/weights"))
    add_to_catalog("toy", entry)
    assert main(["models", "fetch", "toy"]) == 0
    assert server.requests == ["/gone/weights.bin", "/weights.bin"]


def test_a_zip_is_unpacked_without_its_top_folder(server):
    add_to_catalog("toy", server.offer("toy.zip", zipped({"toy-1/am/final.mdl": WEIGHTS})))
    assert (ModelStore().ensure("toy") / "am" / "final.mdl").read_bytes() == WEIGHTS


@pytest.mark.parametrize("path", ["../escaped", "toy/../../escaped", "{root}/escaped"])
@pytest.mark.parametrize("action", ["fetch", "import"])
def test_a_zip_with_an_escaping_path_is_refused(server, tmp_path, path, action, capsys):
    archive = tmp_path / "toy.zip"
    archive.write_bytes(zipped({"toy/am": WEIGHTS, path.format(root=tmp_path): b"out"}))
    add_to_catalog("toy", server.offer("toy.zip", archive.read_bytes()))
    assert main(["models", action, "toy" if action == "fetch" else str(archive)]) != 0
    assert "leaves its folder" in capsys.readouterr().err
    assert list(tmp_path.rglob("escaped")) == stored() == []


def test_a_zip_that_swells_is_refused(server, capsys):
    add_to_catalog("toy", server.offer("toy.zip", zipped({"zeros": bytes(1_000_000)})))
    assert main(["models", "fetch", "toy"]) == 1
    assert "unpacks to far more" in capsys.readouterr().err


def test_fetch_mends_a_damaged_model_and_keeps_it_until_it_can(toy, server):
    ModelStore().ensure("toy")
    (toy / "weights.bin").write_bytes(WEIGHTS[:-1] + b"?")
    assert ModelStore().damage("toy") == "weights.bin has changed"
    server.cut_after = 0
    assert main(["models", "fetch", "toy"]) == 1
    assert stored() == ["toy"]
    server.cut_after = None
    assert main(["models", "fetch", "toy"]) == 0
    assert (toy / "weights.bin").read_bytes() == WEIGHTS


def test_processes_that_fetch_at_once_download_once(toy, server):
    command = [sys.executable, "-m", "host", "models", "fetch", "toy"]
    fetchers = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [fetcher.wait() for fetcher in fetchers] == [0, 0, 0]
    assert server.requests == ["/weights.bin", "/config.json"]


def test_a_terminal_is_shown_a_progress_bar(toy):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "host", "models", "fetch", "toy"]
    fetcher = subprocess.Popen(command, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # how a terminal ends
        while more := os.read(screen, 65536):
            shown += more
    os.close(screen)
    assert (fetcher.wait(), "50.0/50.0 kB" in shown.decode()) == (0, True)


def test_import_knows_files_by_their_content(toy, server, tmp_path):
    stick = tmp_path / "stick" / "downloads"
    stick.mkdir(parents=True)
    (stick / "weights (1).bin").write_bytes(WEIGHTS)
    (stick / "config.json").write_bytes(b"{}")
    assert main(["models", "import", str(stick.parent)]) == 0
    assert (toy / "weights.bin").read_bytes() == WEIGHTS
    assert server.requests == []


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(WEIGHTS, "/config.json"), (WEIGHTS[::-1], "hash"), (None, "No such file")],
    ids=["incomplete", "wrong", "missing"],
)
def test_import_says_what_is_lacking(toy, tmp_path, content, complaint, capsys):
    if content:
        (tmp_path / "weights.bin").write_bytes(content)
    assert main(["models", "import", str(tmp_path / "weights.bin")]) == 2
    assert complaint in capsys.readouterr().err
    assert not toy.exists()


def test_a_folder_of_the_users_own_is_used_as_it_is(toy, server, tmp_path, capsys):
    (tmp_path / "mine" / "toy").mkdir(parents=True)
    (tmp_path / "mine" / "toy" / "weights.bin").write_bytes(b"my own")
    (folders.config() / "settings.yaml").write_text(f"models_dir: {tmp_path / 'mine'}\n")
    assert main(["models", "fetch", "toy"]) == 0
    assert server.requests == []


def test_a_store_that_cannot_be_written_is_explained(toy, capsys):
    folders.models().parent.mkdir(parents=True)
    folders.models().write_text("a file in the way")
    assert main(["models", "fetch", "toy"]) == 1
    assert "cannot write to" in capsys.readouterr().err


@pytest.mark.parametrize("action", ["fetch", "remove"])
def test_an_unknown_name_gets_the_nearest(server, action, capsys):
    assert main(["models", action, "wisper-base"]) == 2
    assert "Did you mean whisper-base?" in capsys.readouterr().err


@pytest.mark.parametrize(("statuses", "status"), [([429, 503], 0), ([503] * 3, 1), ([403], 1)])
def test_only_a_passing_refusal_is_tried_again(toy, server, statuses, status):
    server.refusals = list(statuses)
    assert main(["models", "fetch", "toy"]) == status
    assert server.requests.count("/weights.bin") == len(statuses) + (status == 0)


def test_a_rate_limit_is_waited_out(toy, server, pauses):
    server.refusals = [429]
    assert main(["models", "fetch", "toy"]) == 0
    assert pauses == [43]


def test_a_mirror_stands_in_for_the_hub(server, monkeypatch):
    entry = server.offer("a/b/resolve/main/weights.bin", WEIGHTS)
    mirror = f"http://127.0.0.1:{server.server_port}"
    add_to_catalog("toy", entry | {"from": entry["from"][0].replace(mirror, hub._HUB)})
    monkeypatch.setenv("HF_ENDPOINT", f"{mirror}/")
    assert favhost("models", "fetch", "toy").stderr == "Fetching toy (0 MB)\n"
    assert stored() == ["toy"]


def test_a_failed_look_up_is_tried_again(toy, monkeypatch):
    def fail_once(*_):
        monkeypatch.setattr(socket, "getaddrinfo", look_up)
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", fail_once)
    assert main(["models", "fetch", "toy"]) == 0


@pytest.mark.parametrize(("refusals", "chosen"), [([503] * 3, None), ([404], "lesser")])
def test_a_bad_moment_does_not_install_a_lesser_model_for_good(toy, server, refusals, chosen):
    add_to_catalog("lesser", server.offer("lesser.bin", WEIGHTS))
    server.refusals = refusals
    store = ModelStore()
    assert store.first_of(["toy", "lesser"], store.ensure)[0] == chosen


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [("HF_HUB_OFFLINE", "1", "HF_HUB_OFFLINE"), ("HF_HUB_DOWNLOAD_TIMEOUT", "soon", "'soon'")],
)
def test_a_variable_that_stops_a_download_is_named(toy, server, variable, value, cause):
    done = favhost("models", "fetch", "toy", env=os.environ | {variable: value})
    assert (done.returncode, cause in done.stderr) == (1, True)
    assert server.requests == []


@pytest.mark.parametrize("offered", [True, False])
def test_fetch_also_gets_the_quicker_engine_or_warns(server, offered, capsys):
    add_to_catalog(
        "best", server.offer("best", WEIGHTS), engine="whisper", roles=["moves", "dictation"]
    )
    add_to_catalog("words", server.offer("words", WEIGHTS), engine="encoder")
    # Under the shipped name, so that the real one is not sought.
    quick = "vosk-model-small-en-us-0.15"
    add_to_catalog(quick, server.offer("quick", WEIGHTS))
    (folders.config() / "settings.yaml").write_text("voice: pyttsx3\n")
    if not offered:
        del server.files["/quick"]
    assert main(["models", "fetch"]) == 0
    assert (quick in stored()) == offered
    assert ("no quicker engine" in capsys.readouterr().err) != offered


def test_only_a_trusted_certificate_is_accepted(server, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test"
    make += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    entry = server.offer("weights.bin", WEIGHTS)
    add_to_catalog("toy", entry | {"from": [entry["from"][0].replace("http:", "https:")]})
    assert main(["models", "fetch", "toy"]) == 1
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert favhost("models", "fetch", "toy").returncode == 0


def test_a_stalled_voice_download_gives_way_to_the_spare_voice(server, monkeypatch):
    monkeypatch.delenv("HF_HUB_DOWNLOAD_TIMEOUT", raising=False)
    monkeypatch.setattr(download, "_HURRIED_SECONDS", 0.2)
    monkeypatch.setattr(download, "_PATIENCE_SECONDS", None)  # it would wait for ever
    add_to_catalog("voice", server.offer("voice.onnx", WEIGHTS), engine="piper")
    server.flowing.clear()
    notices = []
    with closing(open_voice(Settings(), "en", notices.append)) as voice:
        assert voice.name == "pyttsx3"
    assert "timed out" in notices[0]
    assert server.requests == ["/voice.onnx"]
