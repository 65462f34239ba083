from dataclasses import replace

import pytest

from host.dialogue.lines import line
from host.dialogue.meanings import Command, OfferTheme, SendAnswers
from host.dialogue.state import Library
from host.rules import moves
from host.rules.cards import BEST_FIRST
from host.web import outbox
from tests.support.hosting import ThreadedHost
from tests.support.talk import english, table

ITEMS = ["Pho", "Miso", "Laksa", "Borscht", "Gumbo", "Gazpacho"]


@pytest.fixture(autouse=True)
def every_second_tap_is_a_double(monkeypatch):
    monkeypatch.setattr(outbox, "DOUBLE_TAP_SECONDS", 600)


def tap(phone, kind, **body):
    return phone.post(f"tap/{kind}", **body).json().get("error")


def test_a_holder_offers_one_unused_theme(party):
    mia = party.seated("Mia")
    assert tap(mia, "theme", round=1, theme="Hats") == "too_late"
    party.make(moves.Begin(), moves.SetTheme(1, "Mia", "Soups"))
    assert tap(mia, "theme", round=1, theme="soups!") == "theme_used"
    assert tap(mia, "theme", round=1, theme=" Odd\x1b hats ") is None
    assert tap(mia, "theme", round=1, theme="Odd hats") == "too_late"
    assert party.posted == [OfferTheme("Odd hats", "Mia")]


def test_a_writer_sends_six_different_answers_once(party):
    mia = party.seated("Mia")
    party.make(moves.Begin(), moves.SetTheme(1, "Mia", "Soups"))

    def send(items, **changes):
        return tap(mia, "answers", **{"round": 1, "theme": "Soups", "items": items, **changes})

    assert send(ITEMS[:5]) == "bad_request"
    assert send([*ITEMS[:5], 7]) == "bad_request"
    assert send([*ITEMS[:5], " "]) == "blank"
    assert send([*ITEMS[:5], "PHO"]) == "twice"
    assert send([*ITEMS[:5], "x" * 121]) == "too_long"
    twice = mia.post("tap/answers", round=1, theme="Soups", items=[*ITEMS[:3], *ITEMS[1:4]])
    assert twice.json() == {"error": "twice", "row": 3}
    assert send(ITEMS, round=2) == send(ITEMS, theme="Hats") == "too_late"
    assert send(ITEMS, writer="Omar") is None
    assert send(ITEMS) == "too_late"
    assert party.posted == [SendAnswers(1, "Mia", tuple(ITEMS[:5]), "Gazpacho")]


def test_a_writers_own_numbers_are_not_passed_on(party):
    mia = party.seated("Mia")
    party.make(moves.Begin(), moves.SetTheme(1, "Mia", "Soups"))
    numbered = [f"{rank}. {item}" for rank, item in zip(BEST_FIRST, ITEMS, strict=True)]
    assert tap(mia, "answers", round=1, theme="Soups", items=[*numbered[:5], "pho"]) == "twice"
    assert tap(mia, "answers", round=1, theme="Soups", items=numbered) is None
    assert party.posted == [SendAnswers(1, "Mia", tuple(ITEMS[:5]), "Gazpacho")]


def test_next_counts_once_however_many_press_it(party):
    mia, omar = party.seated("Mia"), party.seated("Omar")
    party.deal()
    assert tap(mia, "button", button="next", moment=0) == "too_late"
    assert tap(mia, "button", button="rematch", moment=1) == "too_late"
    assert tap(mia, "button", button="next", moment=1) is None
    assert tap(omar, "button", button="next", moment=1) == "too_late"
    assert party.posted == [Command.NEXT]


def test_a_tap_that_loses_a_race_is_explained_to_its_sender_and_holds_nobody_up(party):
    mia, omar = party.seated("Mia"), party.seated("Omar")
    party.deal()
    assert tap(mia, "button", button="pause", moment=1) is None
    why = line("refusal.not_now")
    party.phones.show(replace(party.scene, tapped=Command.PAUSE, refusal=why))
    assert mia.state()["refusal"]["text"] == "We can't do that just now."
    assert omar.state()["refusal"] is None
    assert tap(omar, "button", button="next", moment=1) is None


def test_what_the_dialogue_would_refuse_is_refused_at_once_in_its_words(party):
    mia = party.seated("Mia")
    party.make(moves.Begin(), library=Library(past_themes=("Hats",)))
    reply = mia.post("tap/theme", round=1, theme="hats")
    assert (reply.status_code, party.posted) == (409, [])
    assert reply.json()["text"] == english().prompts.text(line("theme.used"))


def test_a_card_is_played_in_turn_and_once(party):
    mia, omar = party.seated("Mia"), party.seated("Omar")
    party.deal()
    party.make(moves.Proceed())
    assert tap(omar, "card", number=1, moment=2) == "too_late"
    assert tap(mia, "card", number=1, moment=1) == "too_late"
    assert tap(mia, "card", number=7, moment=2) == "too_late"
    assert tap(mia, "card", number=3, moment=2) is None
    assert tap(mia, "card", number=4, moment=2) == "too_late"
    assert [(play.card.holder, play.card.number) for play in party.posted] == [("Mia", 3)]


@pytest.mark.parametrize(("tapped", "cards"), [(Command.UNDO, 2), (Command.YES, 3)])
def test_only_a_tap_that_takes_it_back_stops_a_last_card_in_its_beat(tapped, cards):
    with ThreadedHost(table((BEST_FIRST, BEST_FIRST)), live=True) as host:
        host.type("next", "Kyoto", "Nachos", "Alien")
        host.tap(tapped)
        assert (len(host.view.trick.plays), host.session.scene.expectation.held) == (cards, None)


def test_the_page_of_the_evening_is_for_guests_once_the_game_is_over(party):
    guest = party.guest()
    party.deal()
    assert guest.http.get("/api/recap.html").json() == {"error": "not_finished"}
    party.make(moves.Finish())
    assert "attachment" in guest.http.get("/api/recap.html").headers["Content-Disposition"]
    assert party.stranger().http.get("/api/recap.html").status_code == 401
