"""That the figures count what they say. Only the tuning evenings are looked at here."""

import yaml

from host.bench.evening import measure_set
from host.bench.rig import Rig
from host.bench.scenes import FOR_TUNING, Result, play_scenes
from host.bench.spoken_tricks import measure_spoken_tricks
from host.simulation.programs import flite
from host.storage.settings import Settings
from tests.support.talk import english


def test_each_way_for_a_line_to_go_is_told_apart(tmp_path):
    hands = [["Troll 2", "Troll Hunter"], ["Oslo", "Lima"], ["Tennis", "Darts"]]
    turns = [
        {"say": "score", "means": "talk"},
        {"say": "Troll 2", "means": "talk"},
        {"say": "troll", "means": "play", "card": "Troll 2"},
        {"say": "Lima", "means": "play", "card": "Oslo"},
        {"say": "we drove there last summer", "means": "play", "card": "Darts"},
        {"say": "whose turn is it", "means": "whose_turn"},
        {"say": "two", "means": "rank", "rank": 2},
    ]
    trick = {
        "players": ["Ana", "Ben", "Cleo"],
        "hands": [{"theme": f"Theme {h[0]}", "items": [*h, "Q", "X", "Z", "J"]} for h in hands],
        "turns": turns,
    }
    (path := tmp_path / "evenings.yaml").write_text(yaml.dump({"setups": [], "tricks": [trick]}))
    _, (tries,) = play_scenes(english(), path)
    assert [one.result for one in tries] == [
        *(Result.BUTTED_IN, Result.WRONG, Result.ASKED, Result.WRONG, Result.STUCK),
        *(Result.RIGHT, Result.RIGHT),
    ]


def test_a_floor_on_the_tuning_evenings():
    figures, failures = measure_set(english(), FOR_TUNING, [])
    assert figures["of all, right at once (%)"] >= 78
    assert figures["of those, right at once (%)"] >= 72
    assert figures["requests that changed the game wrongly (%)"] <= 3
    assert figures["remarks that changed the game (%)"] <= 3
    assert (
        len(failures)
        >= figures["tricks"] - figures["tricks with no repeat, question or word to the talk"]
    )


def test_a_trick_is_spoken_into_a_quiet_room_and_a_noisy_one(tmp_path):
    hands = [["Pancakes", "Waffles"], ["Lisbon", "Chicago"], ["Tennis", "Swimming"]]
    turns = [
        {"say": "We drove all night and still missed the ferry.", "means": "talk"},
        {"say": "I'll go with pancakes.", "means": "play", "card": "Pancakes"},
        {"say": "Chicago.", "means": "play", "card": "Chicago"},
    ]
    trick = {
        "players": ["Ana", "Ben", "Cleo"],
        "hands": [{"theme": f"Theme {h[0]}", "items": [*h, "Q", "X", "Z", "J"]} for h in hands],
        "turns": turns,
    }
    (path := tmp_path / "evenings.yaml").write_text(yaml.dump({"tricks": [trick]}))
    rig = Rig(Settings(engine="whisper"), english(), {"rms": flite("rms")})
    figures = measure_spoken_tricks(rig, path)
    assert figures["moves"] == {"quiet": 2, "babble": 2}
    assert figures["moves taken at once (%)"]["quiet"] == 100
    assert figures["tricks with any wrong move"] == {"quiet": 0, "babble": 0}
