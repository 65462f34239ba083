"""The real process on a virtual sound card, with six phones that are quicker than the host."""

import json

import pytest
from playwright.sync_api import expect

from host.web.routes import COOKIE
from tests.support.browser import TELEVISION, button, from_the_menu, reconnect
from tests.support.phones import Device, eventually
from tests.support.room import virtual_room
from tests.support.table import host_at

pytestmark = pytest.mark.room

PLAYERS = ("Mia", "Noah", "Omar", "Priya", "Quin", "Rosa")
SNACKS = ("popcorn", "nachos", "mochi", "olives", "dates", "kale")


def write_table(path):
    answers = {"favorites": SNACKS[:5], "dislike": SNACKS[5]}
    hands = {name: {"theme": f"Snacks for {name}", **answers} for name in PLAYERS}
    path.write_text(json.dumps({"players": PLAYERS, "rounds": [hands]}))
    return path


def face_up(state):
    return sum(card["rank"] is not None for card in state["game"]["trick"]["plays"])


def test_speech_keeps_up_with_taps_and_the_screens_with_a_correction_and_a_restart(
    browser, tmp_path
):
    flags = ("--phones", "--bind", "127.0.0.1", "--port", 0, "--pace", "full")
    with virtual_room() as room:
        with host_at(room, "--table", write_table(tmp_path / "table.yaml"), *flags) as table:
            address, code = table.wait_for(r"http://([\d.:]+)/#(\d+)").groups()
            mia = play_a_trick(table, address, code)
            pages = phone, screen = (
                browser.open(f"http://{address}/", token=mia.http.cookies[COOKIE]),
                browser.open(f"http://{address}/table#{code}", TELEVISION),
            )
            from_the_menu(phone, "Throw out the trick")
            button(phone, "Yes").tap()
            expect_a_winner(pages, False)

        with host_at(room, *flags, listen=False) as table:
            table.wait_for("Phones:")
            reconnect(*pages)
            expect(screen.locator("h1")).to_have_text("Carry on with the last game?")
            expect_a_winner(pages, False)
            button(phone, "Yes").tap()
            from_the_menu(phone, "Undo")
            expect_a_winner(pages, True)


def expect_a_winner(pages, has_one):
    for page in pages:
        expect(page.locator(".turned")).to_have_count(len(PLAYERS))
        expect(page.locator(".won")).to_have_count(int(has_one))
        expect(page.locator(".place .score", has_text="1")).to_have_count(int(has_one))


def play_a_trick(table, address, code):
    """Checks that each card turns as the host names it, and gives the first player's phone."""
    phones = {name: Device(address) for name in PLAYERS}
    for name, phone in phones.items():
        phone.post("join", code=code)
        phone.wait_for(lambda state: state)
        phone.post("seat", name=name)
        phone.wait_for(lambda state: state["you"])
    screen = phones["Mia"].watch()

    def tap(name, kind, **body):
        moment = screen.state()["game"]["moment"]
        phones[name].post(f"tap/{kind}", moment=moment, **body).raise_for_status()
        return screen.wait_for(lambda state: state["game"]["moment"] > moment)

    table.wait_for("holds")  # the news of six phones did not cost the host its read-out
    tap("Mia", "button", button="next")
    for name in PLAYERS:
        complete = tap(name, "card", number=1)
    screen.wait_for(face_up)
    spoken_before = table.speaker.sounding_seconds
    eventually(lambda: (screen.events[-1]["game"]["trick"] or {}).get("winner"))
    assert table.speaker.sounding_seconds > spoken_before + 1

    last_before = complete["captions"][-1]["number"]
    reveal = [e for e in screen.events if e["game"]["moment"] == complete["game"]["moment"]]
    counted = next(place for place, event in enumerate(reveal) if event["beat"])
    late = [c["text"] for c in reveal[counted]["captions"] if c["number"] > last_before]
    assert len(late) <= 2, late  # the last card itself, and a sentence that had just begun
    before_the_count = reveal[counted]["captions"][-1]["number"]
    for event in reveal:
        named = sum(caption["number"] > before_the_count for caption in event["captions"])
        assert face_up(event) == min(named, len(PLAYERS))
        assert bool(event["game"]["trick"]["winner"]) == (named > len(PLAYERS))
    return screen
