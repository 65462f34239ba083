import contextlib
import socket

import pytest

from host.language.sentence import Sentence
from host.web import guard
from host.web.allowance import Allowance
from host.web.room import MAX_STREAMS_EACH, MAX_WRONG_CODES
from tests.support.phones import JSON, PATIENCE, eventually


def connect(party):
    return socket.create_connection(("127.0.0.1", party.invitation.port), timeout=PATIENCE)


def is_dropped(connection):
    try:
        return connection.recv(100) == b""
    except ConnectionResetError:
        return True


def test_without_the_code_nothing_of_the_game_is_served(party):
    stranger = party.stranger()
    stranger.http.cookies.set("favhost", "a-guess")
    for path in ("state", "events", "qr.svg"):
        assert stranger.http.get(f"/api/{path}").status_code == 401
    for path in ("seat", "leave", "tap/button"):
        assert stranger.post(path, name="Mia").status_code == 401
    assert party.posted == []


def test_guesses_at_the_code_are_limited_and_spare_those_inside(party):
    inside, guesser = party.guest(), party.stranger()
    for attempt in range(MAX_WRONG_CODES):
        guesser.http.headers["X-Forwarded-For"] = f"127.0.0.{attempt + 2}"
        assert guesser.post("join", code="nope").status_code == 403
    assert guesser.post("join", code=party.invitation.code).status_code == 429
    assert inside.post("join", code=party.invitation.code).status_code == 200


def test_an_allowance_is_for_each_and_for_all_and_comes_back():
    now = [0]
    allowance = Allowance(each=2, together=3, seconds=60, clock=lambda: now[0])
    allowance.use("a")
    allowance.use("a")
    assert (allowance.remains("a"), allowance.remains("b")) == (False, True)
    allowance.use("b")
    assert not allowance.remains("c")
    now[0] = 60
    assert allowance.remains("a")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 400),
        ({"Host": "localhost.other.example"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        ({"Host": "localhost:80", "Origin": "http://localhost:80"}, 200),
    ],
)
def test_other_hosts_and_origins_are_refused(party, headers, status):
    body = {"code": party.invitation.code}
    assert party.stranger().http.post("/api/join", json=body, headers=headers).status_code == status


@pytest.mark.parametrize(
    ("header", "status"),
    [(f"Content-Length: {guard.MAX_BODY_BYTES + 1}", 413), ("Transfer-Encoding: chunked", 411)],
)
def test_a_large_body_is_refused_before_it_is_sent(party, header, status):
    with connect(party) as connection:
        connection.sendall(
            f"POST /api/join HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode()
        )
        assert connection.recv(100).startswith(f"HTTP/1.1 {status}".encode())


def test_malformed_bodies_are_refused(party):
    guest = party.guest()
    for body in (b"", b"[]", b"\xff", b"[" * 10_000, b'{"name": 7}', b'{"name": "\\ud800"}'):
        assert guest.http.post("/api/seat", content=body, headers=JSON).status_code == 400
    assert party.posted == []


def test_connections_are_capped(party, monkeypatch):
    monkeypatch.setattr(guard, "STALL_SECONDS", 2 * PATIENCE)
    with contextlib.ExitStack() as held:
        for _ in range(guard.MAX_CONNECTIONS_EACH):
            last = held.enter_context(connect(party))
        assert is_dropped(held.enter_context(connect(party)))
        last.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert last.recv(100).startswith(b"HTTP/1.1 200")


def test_stalled_connections_are_dropped_but_a_quiet_stream_is_not(party, monkeypatch):
    monkeypatch.setattr(guard, "STALL_SECONDS", 2)
    watcher = party.guest().watch()
    with connect(party) as silent, connect(party) as slow:
        slow.sendall(b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n")
        slow.sendall(b"Content-Type: application/json\r\n\r\n{")
        assert is_dropped(silent)
        assert is_dropped(slow)
    party.deal()
    assert eventually(lambda: watcher.events[-1]["game"]["phase"] == "reading")


def test_a_flood_of_requests_is_slowed(party, monkeypatch):
    monkeypatch.setattr(guard, "MAX_REQUESTS_EACH_SECOND", 1)
    party.restart()
    http = party.stranger().http
    assert eventually(lambda: http.get("/").status_code == 429)


def test_a_guest_with_too_many_streams_loses_the_oldest(party):
    guest = party.guest().watch()
    with contextlib.ExitStack() as held:
        for _ in range(MAX_STREAMS_EACH):
            held.enter_context(guest.http.stream("GET", "/api/events"))
        assert eventually(lambda: not guest.stream.is_alive())


def test_a_client_that_never_reads_holds_up_nobody(party):
    deaf, watcher = party.guest(), party.guest().watch()
    token = deaf.http.cookies["favhost"]
    request = f"GET /api/events HTTP/1.1\r\nHost: localhost\r\nCookie: favhost={token}"
    with connect(party) as connection:
        connection.sendall(f"{request}\r\n\r\n".encode())
        for number in range(12):  # far more than the socket's buffers hold
            party.phones.said(Sentence(f"{number} {'word ' * 20_000}"))
            eventually(lambda n=number: len(watcher.events[-1]["captions"]) > n)
    assert watcher.events[-1]["captions"][-1]["text"].startswith("11 ")


def test_the_pages_may_load_nothing_from_elsewhere(party):
    for path in ("/", "/table"):
        response = party.stranger().http.get(path)
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        assert "//" not in response.text
