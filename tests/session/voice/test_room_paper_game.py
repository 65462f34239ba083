"""A game with nothing but paper, from the first name to the rematch, on a virtual sound card.

It is called off in round two, which is spoken like round one. `cli/paper-game.txt` types both.
"""

import json
import re

import pytest

from host.text import identity
from tests.support.room import virtual_room
from tests.support.table import host_at

pytestmark = pytest.mark.room

HANDS = [
    ["coffee", "pizza", "bacon", "honey", "lemon", "butter"],
    ["tiger", "monkey", "rabbit", "dolphin", "spider", "chicken"],
    ["guitar", "piano", "trumpet", "violin", "banjo", "whistle"],
]
SPARE_ITEMS = ["window", "garden", "river", "mountain", "blanket", "candle"]
# The three tricks of a round, in play order. The second card wins each.
RANKS = [("one", "zero", "five"), ("four", "two", "two"), ("four", "three", "five")]
NUMBERS = ["one", "two", "three"]


def write_and_dictate(table, hands):
    """Returns the cards as the host has them, for each holder from the leader on."""
    for _ in hands:
        table.wait_for(r"host: \w+ about: ")
        table.say("yes", until=" gets ", cut_in=True)
    table.wait_for("Time to write")
    table.say("ready", until="read me your six cards", cut_in=True)
    return [dictate(table, items) for items in hands]


def dictate(table, items):
    outcome = r"host: Card (\d)\?|host: Card 6, "
    found = table.say(", ".join(items), until=outcome)
    for spare in SPARE_ITEMS:  # the host ran two together, and wants more
        if found[1]:
            found = table.say(spare, until=outcome)
    cards = [m[1] for line in table.lines if (m := re.match(r"host: Card \d, (.*)\.", line))][-6:]
    table.wait_for(r"host: .*\?$")
    table.say("yes", until="Got them|Lovely|Thank you", cut_in=True)
    return cards


def play_round(table, hands):
    for number, ranks in enumerate(RANKS):
        table.say("next", until="host: .*lead", cut_in=True)
        for hand in hands[number:] + hands[:number]:
            item = hand[number]
            by_number = f"card {NUMBERS[number]}"
            table.say(item, by_number, until=rf"host: {re.escape(item)}\.", cut_in=True)
        table.wait_for(r"host: .*\?")
        for place, rank in enumerate(ranks):
            name = "the joker" if rank == "zero" else f"a {rank}"
            table.say(f"it was {name}", rank, until=f"host: .*, {name}", cut_in=place > 0)
        table.wait_for("wins|takes the trick")


def test_from_the_first_name_to_the_rematch(tmp_path):
    result = tmp_path / "result.json"
    arguments = ["--voice", "pyttsx3", "--seed", 1, "--pace", "full", "--result", result]
    with virtual_room() as room, host_at(room, *arguments) as table:
        table.wait_for("Who's playing")
        for _ in range(3):
            table.say("faster", until="Like this|Okay|as far as I go", cut_in=True)
        for name in ("Michael", "Jessica", "Robert"):
            table.say(name, until="host: (Hello|Welcome), |host: I have ")
        table.say("yes", until="goes first")
        table.say("no", until="you're asking")

        hands = write_and_dictate(table, HANDS)
        play_round(table, hands)
        table.say("next", until="Round two", cut_in=True)
        table.say("finish the game now", until="Shall I end the game")
        table.say("yes", until="share the win|shared win")
        game = json.loads(result.read_text())
        table.say("same players again", until="Same table")
        table.wait_for("you're asking")

    assert game["finished"]
    assert game["scores"] == {"Michael": 1, "Jessica": 1, "Robert": 1}
    winners = [trick["winner"] for trick in game["tricks"]]
    assert winners == ["Jessica", "Robert", "Michael"]
    stored = {identity(card) for hand in hands for card in hand}
    assert len(stored & {identity(item) for hand in HANDS for item in hand}) >= 12
