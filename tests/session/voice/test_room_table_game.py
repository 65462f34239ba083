"""A table game with the real process on a virtual sound card, the speaker looped into the room."""

import json
import re

import pytest

from host import folders
from host.audio.echo import likeness
from host.audio.samples import SPEECH_RATE
from host.dialogue.delivery import Delivery
from host.language.language import Language
from host.session.voice.opening import open_synthesiser
from host.storage.settings import Settings
from tests.support.room import virtual_room
from tests.support.speech import spoken
from tests.support.table import host_at

pytestmark = pytest.mark.room

# Each trick in play order, with the ranks of those on paper.
ROUND_ONE = [
    {"Jurassic Park": "five", "Pancakes": "one", "Octopus": "zero"},
    {"Bacon & eggs": "four", "Elephant": "two", "Titanic": "two"},
    {"Golden retriever": "five", "The Matrix": "zero", "Porridge": "three"},
]
ROUND_TWO = [
    ["Hiking", "Sunshine", "Piano"],
    ["Thunderstorms", "Harmonica", "Ironing shirts"],
    ["Trumpet", "Baking bread", "Fresh snow"],
]
WIN = "wins|takes the trick"
WINNERS = ["Priya", "Priya", "Omar", "Maya", "Maya", "Maya"]


def play_cards(table, items, cut_in):
    for item in items:
        table.say(item, f"I play {item}", until=rf"host: {re.escape(item)}\.", cut_in=cut_in)


def say_ranks(table, ranks):
    for item, rank in ranks.items():
        name = "the joker" if rank == "zero" else f"a {rank}"
        table.say(f"it was {name}", rank, until=rf"host: {re.escape(item)}, {name}")


def move_on(table, until="lead"):
    table.say("next", until=f"host: .*{until}", cut_in=True)


def cut_the_read_out_short(table):
    """Like a person, keep trying: a busy machine can upset the canceller for a few seconds."""
    for attempt in range(5):
        began = len(table.lines)
        table.wait_for("holds")
        table.speak("next", attempt)
        if any("lead" in line for line in table.lines[began:]):
            assert not any('Say "next"' in line for line in table.lines[began:])
            return
        table.say("repeat", until="Round two")
    pytest.fail("the host could not be interrupted")


def reached_the_speaker(text, recording):
    """The host keeps its own wording on disk, so this is the very clip that it played."""
    with open_synthesiser(Settings(), Language.load(), print) as synthesiser:
        clip = synthesiser.request(text, Delivery()).result().at(SPEECH_RATE)
    step = SPEECH_RATE // 3  # in pieces, since a busy machine drops a block now and then
    pieces = [clip.samples[at : at + step] for at in range(0, len(clip.samples) - step, step)]
    return any(likeness(piece, recording.samples)[0] > 0.7 for piece in pieces)


def test_a_whole_game_is_spoken_through_the_sound_card(tmp_path):
    arguments = [
        "--table",
        folders.shipped("examples") / "table.yaml",
        "--seed",
        1,
        "--pace",
        "full",
    ]
    result = tmp_path / "result.json"
    with virtual_room(echo_ms=60) as room, host_at(room, *arguments, "--result", result) as table:
        # The read-out names the very cards that the host listens for, and ends in "next".
        table.wait_for('Say "next"')
        table.wait_for_question()
        assert not [line for line in table.lines if line.startswith("heard:")]
        assert reached_the_speaker(table.lines[-1].removeprefix("host: "), table.speaker.clip())

        for _ in range(3):
            table.say("faster", until="host: ", cut_in=True)
        for number, trick in enumerate(ROUND_ONE):
            move_on(table)
            play_cards(table, trick, cut_in=number > 0)
            if number == 0:
                table.wait_for("host: One")
                room.play(spoken("one, two, three", speed=0.9))
            table.wait_for(r"host: .*\?")
            say_ranks(table, trick)
            table.wait_for(WIN)

        move_on(table, until="Round two")
        cut_the_read_out_short(table)
        for number, trick in enumerate(ROUND_TWO):
            if number:
                move_on(table)
            play_cards(table, trick, cut_in=True)
            table.wait_for(WIN)
        table.wait_for("Maya wins the game|champion is Maya")
        table.say("no", "goodbye", until="host: Goodbye")
        assert table.process.wait(60) == 0

    tricks = json.loads(result.read_text())["tricks"]
    assert [[play["item"] for play in trick["plays"]] for trick in tricks] == [
        list(trick) for trick in ROUND_ONE + ROUND_TWO
    ]
    assert [trick["winner"] for trick in tricks] == WINNERS
