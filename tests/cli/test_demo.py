import json
import subprocess
import sys

import soundfile

from host import folders
from host.cli.main import main
from tests.support.room import virtual_room, wait_until


def demo(room, *arguments):
    command = [sys.executable, "-m", "host", "demo", "--voice", "pyttsx3", *map(str, arguments)]
    return subprocess.Popen(command, env=room.env, stdout=subprocess.PIPE, text=True)


def test_with_no_speaker_a_whole_game_is_played_flat_out(tmp_path):
    sound, result = tmp_path / "game.wav", tmp_path / "result.json"
    with (
        virtual_room(started=False) as room,
        demo(room, "--save", sound, "--result", result) as run,
    ):
        transcript = run.communicate()[0]
    assert "what the synthetic players meant" in transcript
    assert transcript.count("talk: ") >= 4
    assert (
        sum(line.startswith("heard:") and line.count(" ") > 4 for line in transcript.split("\n"))
        > 12
    )
    assert run.returncode == 0
    game = json.loads(result.read_text())
    assert game["finished"]
    assert sum(game["scores"].values()) == 6
    assert soundfile.info(sound).duration > 90


def test_with_a_speaker_it_is_played_aloud():
    with virtual_room() as room:
        speaker = room.record()
        with demo(room) as run:
            try:
                wait_until(lambda: speaker.sounding_seconds > 2, "the host's greeting", 200)
            finally:
                run.kill()


def test_a_table_with_answers_missing_is_refused(tmp_path, capsys):
    whole = (folders.shipped("examples") / "table.yaml").read_text()
    (tmp_path / "table.yaml").write_text(whole[: whole.rindex("    Priya:")])
    assert main(["demo", "--table", str(tmp_path / "table.yaml")]) == 2
    assert "none from Priya in round 2" in capsys.readouterr().err


def test_a_file_that_cannot_be_written_is_refused_at_once(tmp_path, capsys):
    assert main(["demo", "--save", str(tmp_path / "no" / "game.wav")]) == 2
    assert "game.wav" in capsys.readouterr().err
