import json
import os
import pty
import resource
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from host import folders
from tests.support.command import SCRIPT, TABLE, favhost, in_process

ONE_TRICK = "next\nspirited away\ncold pizza\nmosquito\none, four, joker\n"
PLAY = [sys.executable, "-m", "host", "play"]


@pytest.fixture
def result(tmp_path):
    return tmp_path / "result.json"


def scripted(script, *more):
    return in_process("play", "--table", TABLE, "--script", "-", *more, feed=script)


def test_the_example_game(result):
    done = favhost("play", "--table", TABLE, "--script", SCRIPT, "--result", result)
    outcome = json.loads(result.read_text())
    assert done.returncode == 0
    assert (outcome["finished"], outcome["winners"]) == (True, ["Priya"])
    assert outcome["scores"] == {"Maya": 0, "Omar": 2, "Priya": 4}
    assert outcome["tricks"][0] == {
        "round": 1,
        "winner": "Priya",
        "plays": [
            {"player": "Maya", "item": "Spirited Away", "rank": 1},
            {"player": "Omar", "item": "Cold pizza", "rank": 4},
            {"player": "Priya", "item": "Mosquito", "rank": 0},
        ],
    }
    assert in_process("play", "--table", TABLE, "--script", SCRIPT).stdout == done.stdout


def test_a_paper_game_from_first_name_to_rematch(result):
    script = Path(__file__).with_name("paper-game.txt")
    done = in_process("play", "--script", script, "--result", result)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(result.read_text())["winners"] == ["Ana"]


def test_typing_needs_no_audio_library_and_a_short_game_still_has_its_result(result):
    command = [sys.executable, "-X", "importtime", *PLAY[1:], "--text", "--table", TABLE]
    done = subprocess.run(
        [*command, "--result", result], input=ONE_TRICK, capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "hassil" in imported
    assert not imported & {"onnxruntime", "sounddevice", "vosk", "pyttsx3", "uvicorn"}
    outcome = json.loads(result.read_text())
    assert (done.returncode, outcome["finished"], outcome["winners"]) == (3, False, [])
    assert len(outcome["tricks"]) == 1


def test_a_failed_expectation_names_its_line():
    done = scripted("next\n> Omar leads\n")
    assert done.returncode == 1
    assert 'line 2: expected the host to say "Omar leads"' in done.stderr
    assert scripted("quit\nyes\n> hello\n").returncode == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--script", "nowhere.txt"], "nowhere.txt"),
        (["--text", "--table", "nowhere.yaml"], "nowhere.yaml"),
        (["--text", "--result", "nowhere/result.json"], "not a writable folder"),
        (["--text", "--pack", "clasic"], "classic"),
        (["--text", "--port", "99999"], "65535"),
        (["--script", "same.txt", "--result", "same.txt"], "overwrite"),
        (["--standby", "--resume"], "--standby"),
    ],
)
def test_bad_usage_is_explained(arguments, cause):
    done = in_process("play", *arguments)
    assert done.returncode == 2
    assert cause in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_a_killed_game_resumes_with_every_answered_move(stop, result):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    # Tests that were started in the background would hand down an order to ignore Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*PLAY, "--text", "--table", TABLE], preexec_fn=heed, **pipes) as host:
        host.stdin.write(ONE_TRICK + "next\npancakes\n")
        host.stdin.flush()
        next(line for line in host.stdout if line == "host: Pancakes.\n")
        host.send_signal(stop)
        assert host.wait() in (-stop, 128 + stop)
    rest = "> Priya has one point\noctopus\ntitanic\n1 2 3\n> Omar wins\n"
    resumed = in_process("play", "--resume", "--script", "-", "--result", result, feed=rest)
    assert resumed.returncode == 3
    assert json.loads(result.read_text())["scores"] == {"Maya": 0, "Omar": 1, "Priya": 1}


def test_an_unfinished_game_is_offered_and_may_be_declined():
    scripted(ONE_TRICK)
    assert "Priya has one point" in in_process("play", "--text", feed="yes\n").stdout
    declined = in_process("play", "--text", feed="no\nsame players again\n").stdout
    assert "Maya, you're asking Priya" in declined


def test_a_damaged_journal_is_explained_and_survived():
    scripted(ONE_TRICK + "next\npancakes\n")
    (path,) = folders.saved_games().iterdir()
    *start, _, last, end = path.read_text().split("\n")
    path.write_text("\n".join([*start, "garbage", last, end]))
    said = in_process("play", "--text", "--resume").stdout
    assert "damaged" in said
    assert "Priya has one point" in said
    max(folders.saved_games().iterdir()).write_text("garbage")
    assert "unreadable" in in_process("play", "--text", "--resume").stdout


def test_a_disk_that_takes_no_more_gets_one_warning_and_the_game_goes_on():
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    done = favhost("play", "--table", TABLE, "--script", SCRIPT, preexec_fn=fill_the_disk)
    assert done.returncode == 0
    assert done.stdout.count("can't save") == 1


def on_a_terminal(keys, *arguments, env=None):
    controller, terminal = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "COLUMNS": "120", **(env or {})}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with (
        subprocess.Popen([*PLAY, *arguments], env=env, **streams),
        os.fdopen(controller, "rb", 0) as screen,
    ):
        os.close(terminal)
        os.write(controller, keys.encode() + b"\x04")
        shown = b""
        try:
            while chunk := screen.read(4096):
                shown += chunk
        except OSError:
            pass  # how a terminal ends
    return shown.decode()


def test_a_terminal_shows_the_board_and_takes_no_text_for_markup(tmp_path):
    table = tmp_path / "table.yaml"
    table.write_text(TABLE.read_text().replace("Penguin", '"[/bold] :cat: \\e[2J"'))
    shown = on_a_terminal(ONE_TRICK, "--text", "--table", table)
    assert "Round 1, trick 1 of 3" in shown
    assert "\u25b6 Omar" in shown
    assert "[/bold] :cat:" in shown
    assert "\x1b[2J" not in shown


def test_with_no_sound_device_it_says_so_and_offers_typing_on_a_terminal():
    nowhere = ["--input-device", "no such microphone", "--table", TABLE]
    piped = favhost("play", *nowhere)
    assert piped.returncode == 1
    assert "play --text" in piped.stderr
    assert "Priya wins" in on_a_terminal("y\n" + ONE_TRICK, *nowhere)
