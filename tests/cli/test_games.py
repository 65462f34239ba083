"""No game is lost: not to a rerun, a second host or a full disk."""

import json
import resource
import subprocess

import pytest

from host import folders
from host.storage.packs import load_packs
from tests.cli.test_play import ONE_TRICK, PLAY, scripted
from tests.support.command import SCRIPT, TABLE, favhost, in_process


def typed(feed, *more):
    return in_process("play", "--text", *more, feed=feed)


def test_a_rerun_with_the_table_offers_the_unfinished_game():
    typed(ONE_TRICK, "--table", TABLE)
    assert "Priya has one point" in typed("yes\n", "--table", TABLE).stdout
    assert "Spirited Away" in typed("no\n", "--table", TABLE).stdout.split("heard: no")[1]


@pytest.mark.parametrize(("feed", "flags"), [("next\n", ("--table", TABLE)), ("Ana, Ben\n", ())])
def test_starting_afresh_says_so_and_hides_nothing(feed, flags):
    scripted(ONE_TRICK)
    assert "keeping the unfinished game" in typed(feed, *flags).stdout
    assert "Priya has one point" in typed("", "--resume").stdout
    assert "Priya has one point" in typed(f"{feed}resume\nyes\n", *flags).stdout


def test_resuming_with_a_table_says_that_the_table_is_not_used():
    scripted(ONE_TRICK)
    done = typed("", "--resume", "--table", TABLE)
    assert "table file is not used" in done.stderr
    assert "table file aside" in done.stdout


def test_games_are_listed_recapped_and_resumed():
    assert "no saved games" in in_process("games").stdout
    scripted(ONE_TRICK)
    scripted(SCRIPT.read_text())
    (folders.saved_games() / "000003-2026-01-01-1.jsonl").write_text('{"favhost-game": 99}')
    _, newer, finished, unfinished = in_process("games").stdout.splitlines()
    assert "from a newer release" in newer
    assert finished.endswith("Maya 0, Omar 2, Priya 4")
    assert "round 1, trick 1" in unfinished
    assert "Mosquito was the joker" in in_process("games", "recap", 2).stdout
    assert "Priya has one point" in in_process("games", "resume", 1, "--text").stdout
    assert in_process("games", "recap", 7).returncode == 2


def test_a_second_host_is_refused_a_game_that_is_being_played():
    scripted(ONE_TRICK)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PLAY, "--text", "--resume"], **pipes) as first:
        first.stdout.readline()
        second = typed("next\npancakes\n", "--resume")
        assert "unfinished" not in typed("").stdout
    assert (second.returncode, "another favhost is playing" in second.stderr) == (1, True)
    assert typed("", "--resume").returncode == 3


def test_with_a_full_disk_the_host_does_not_say_that_the_game_is_saved():
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    feed = f"{ONE_TRICK}quit\nyes\n"
    said = favhost("play", "--text", "--table", TABLE, feed=feed, preexec_fn=fill_the_disk).stdout
    assert "couldn't save this game" in said
    assert "is saved" not in said


def test_the_result_has_the_players_the_public_hands_and_the_trick_under_way(tmp_path):
    lines = [line for line in SCRIPT.read_text().splitlines() if not line.startswith((">", "#"))]
    scripted("\n".join(lines[:-2]), "--result", tmp_path / "result.json")
    result = json.loads((tmp_path / "result.json").read_text())
    assert result["players"] == ["Maya", "Omar", "Priya"]
    assert [play["rank"] for play in result["trick"]["plays"]] in ([None], [None, None])
    cards = [card for hand in result["hands"] if hand["round"] == 2 for card in hand["cards"]]
    assert [card["rank"] for card in cards if not card["played"]] == [None] * (
        12 - len(result["trick"]["plays"])
    )


def test_choices_made_by_voice_are_remembered_in_live_play_only():
    typed("explain more\nlouder\nuse the food pack\n")
    kept = json.loads((folders.state() / "preferences.json").read_text())
    assert (kept["pace"], kept["volume"], kept["packs"]) == ("full", 1, ["Food"])
    assert "holds" in typed("", "--table", TABLE).stdout
    assert "holds" not in typed("", "--table", TABLE, "--pace", "brisk").stdout
    (folders.state() / "preferences.json").write_text('{"volume": "a lot"}')
    assert "holds" not in typed("", "--table", TABLE).stdout


def test_a_pack_and_the_way_a_name_is_said_are_remembered():
    typed("Niamh, Ben and Cleo\nNiamh is said Neev\nyes\nuse the food pack\n")
    said = typed("no\nNiamh, Ben and Cleo\nNeev goes first\nthat's everyone\nno\n").stdout
    assert "heard: Neev goes first\nhost: Niamh goes first." in said
    (food,) = load_packs("en", ["food"])[1]
    assert any(theme.ask in said for theme in food.themes)


def test_keep_score_is_a_flag_and_a_setting():
    setting_up = "Ana, Ben and Cleo\nyes\nno\nyes\nyes\nyes\nready\n"
    assert "to each other" in typed(setting_up, "--keep-score").stdout
    folders.config().mkdir(parents=True, exist_ok=True)
    (folders.config() / "settings.yaml").write_text("keep_score: yes")
    assert "to each other" in typed(f"no\n{setting_up}").stdout


def test_typing_ahead_of_the_beat_loses_nothing_and_the_last_card_can_be_taken_back(tmp_path):
    lines = [line for line in SCRIPT.read_text().splitlines() if not line.startswith((">", "#"))]
    lines = [line for line in lines if line and line != "(silence)"]
    done = typed(
        "\n".join([*lines, "undo", lines[-1]]), "--table", TABLE, "--result", tmp_path / "r"
    )
    assert "is back in the hand" in done.stdout.rsplit("heard: undo", 1)[1]
    assert json.loads((tmp_path / "r").read_text())["scores"] == {"Maya": 0, "Omar": 2, "Priya": 4}
