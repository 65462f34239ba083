import os
import stat

import pytest

from host import folders
from host.dialogue.meanings import Command, FreePhone, TakePhone
from host.dialogue.state import Evening, Exchange
from host.rules import moves
from host.rules.game import Game
from host.web.guests import KEPT_SECONDS, MAX_GUESTS, GuestList
from tests.support.phones import eventually


def error(response):
    return response.json().get("error")


def test_a_seat_goes_to_the_first_phone_that_claims_it(party):
    first, second = party.guest(), party.guest()
    assert error(first.post("seat", name=" NOE ")) is None
    assert error(first.post("seat", name="Noé")) is None
    assert error(second.post("seat", name="Noé")) == "seat_taken"
    assert error(first.post("seat", name="Mia")) == "already_seated"
    assert party.posted == [TakePhone("Noé")]
    assert first.state()["you"] is None  # until the dialogue agrees


def test_a_name_can_be_added_only_during_set_up_unless_it_says_that_it_is_late(party):
    assert error(party.guest().post("seat", name="Pia")) is None
    assert error(party.guest().post("seat", name="x" * 41)) == "too_long"
    party.make(moves.Seat(tuple("ABCDEF")))
    party.make(moves.Begin())
    assert error(party.guest().post("seat", name="Quin")) == "game_begun"
    assert error(party.guest().post("seat", name="Quin", late=True)) is None
    assert party.posted == [TakePhone("Pia"), TakePhone("Quin")]


def test_a_latecomer_has_a_seat_to_wait_in(party):
    party.make(moves.Begin())
    phone = party.guest()
    assert error(phone.post("seat", name="Pia", late=True)) is None
    party.make(moves.Join("Pia"), phones=frozenset({"Pia"}))
    assert phone.wait_for(lambda state: state["you"])["game"]["waiting"][0]["name"] == "Pia"
    assert error(phone.post("tap/theme", round=1, theme="Hats")) == "too_late"


def test_any_guest_may_answer_whether_to_carry_on_and_no_other_question(party):
    phone, saved = party.guest(), party.state.game
    party.show(exchange=Exchange(choices=(Command.QUIT,)))
    assert error(phone.post("tap/button", button="yes", moment=0)) == "no_seat"
    offer = Exchange(choices=(Command.RESUME,))
    party.show(game=Game.new(), evening=Evening(unfinished=saved), exchange=offer)
    assert [action["name"] for action in phone.state()["actions"]] == ["yes", "no"]
    assert error(phone.post("seat", name="noe")) is None
    assert error(phone.post("tap/button", button="yes", moment=0)) is None
    assert party.posted == [TakePhone("Noé"), Command.YES]


def test_a_seat_freed_by_voice_is_no_longer_the_old_phones(party):
    old = party.seated("Mia").watch()
    party.show(phones=frozenset())
    party.seated("Mia")
    assert old.state()["you"] is None
    assert error(old.post("tap/button", button="start", moment=0)) == "no_seat"
    assert party.posted == []


def test_a_phone_can_give_its_seat_up(party):
    phone = party.seated("Mia")
    phone.post("leave")
    assert party.posted == [FreePhone("Mia")]
    assert phone.state()["you"] is None


def test_a_seat_follows_a_corrected_name_and_its_undoing(party):
    phone = party.seated("Mia")
    party.make(moves.Seat(("Maya", "Noé", "Omar")), phones=frozenset({"Maya"}))
    assert phone.state()["you"]["name"] == "Maya"
    party.make(moves.Seat(("Mia", "Noé", "Omar")), phones=frozenset({"Mia"}))
    assert phone.state()["you"]["name"] == "Mia"


def test_a_resumed_game_keeps_the_address_the_code_and_even_a_sleeping_phones_seat(party):
    phone, invitation = party.seated("Mia"), party.invitation
    party.restart(resumed=True)
    assert (party.invitation, party.phones.returning) == (invitation, {"Mia"})
    assert eventually(lambda: party.posted) == [TakePhone("Mia")]
    party.show(phones=frozenset({"Mia"}))
    assert error(party.guest().post("seat", name="Mia")) == "seat_taken"
    assert phone.state()["you"]["name"] == "Mia"


def test_a_new_game_seats_the_phones_that_are_still_here_and_no_others(party):
    here, gone = party.seated("Mia"), party.seated("Omar")
    party.restart()
    here.watch()
    assert party.posted == [TakePhone("Mia")]
    party.posted.clear()
    party.seated("Omar")
    assert gone.state()["you"] is None


def test_a_phone_from_an_earlier_game_is_not_waited_for_when_this_one_is_resumed(party):
    gone = party.seated("Omar")
    party.restart()
    party.make(moves.Begin())
    party.restart(resumed=True)
    assert gone.state()["you"] is None
    assert party.posted == []


def test_the_guest_list_is_private_and_holds_no_token(party):
    token = party.seated("Mia").http.cookies["favhost"]
    path = folders.saved_games().parent / "phones.json"
    assert len(token) >= 32
    assert token not in path.read_text()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_an_old_guest_list_is_forgotten(tmp_path):
    path = tmp_path / "phones.json"
    token = GuestList(path).admit()
    assert GuestList(path).find(token)
    os.utime(path, (0, path.stat().st_mtime - KEPT_SECONDS - 1))
    assert not GuestList(path).find(token)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        '{"code": "", "port": 1, "seats": {"a": null}}',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_guest_list_starts_afresh(tmp_path, text):
    (tmp_path / "phones.json").write_text(text)
    guests = GuestList(tmp_path / "phones.json")
    assert (len(guests.code), list(guests)) == (4, [])


def test_a_crowd_of_guests_never_pushes_a_player_out(tmp_path):
    (tmp_path / "not a folder").touch()  # and an unwritable list stops nobody
    guests = GuestList(tmp_path / "not a folder" / "phones.json")
    token = guests.admit()
    guests.find(token).seat = "Mia"
    for _ in range(2 * MAX_GUESTS):
        guests.admit()
    assert len(list(guests)) == MAX_GUESTS
    assert guests.find(token).seat == "Mia"


def test_whoever_left_may_ask_to_play_again_and_is_not_seated_by_a_restart(party):
    mia = party.seated("Mia").watch()
    party.deal()
    party.make(moves.Join("Pia"), moves.Leave("Mia", True), moves.Finish())
    party.restart(resumed=True)
    state = mia.state()
    assert (state["you"], state["left"], party.posted) == (None, "Mia", [])
    assert error(party.guest().post("tap/button", button="rematch", moment=2)) == "no_seat"
    assert error(mia.post("tap/button", button="goodbye", moment=2)) == "too_late"
    assert error(mia.post("tap/button", button="rematch", moment=2)) is None
