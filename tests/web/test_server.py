import logging
import re
import threading
from pathlib import Path

import ifaddr
import pytest

import host.web
from host import folders
from host.errors import BadInputError, HostError
from host.log import log_file, start_log
from host.storage.settings import Settings
from host.web.address import Address, reachable_host
from host.web.room import Room
from host.web.server import Phones
from host.web.wording import load_wording
from tests.support.phones import eventually
from tests.support.talk import english


def test_a_taken_port_is_explained(party):
    settings = Settings(bind="127.0.0.1", port=party.invitation.port)
    with pytest.raises(HostError, match=f"port {settings.port}: address already in use.*--port"):
        Phones(settings, print, english()).open()


def test_an_impossible_port_is_bad_usage():
    with pytest.raises(BadInputError, match="0 to 65535"):
        Phones(Settings(bind="127.0.0.1", port=70_000), print, english()).open()


def test_closing_tells_the_pages_and_ends_the_thread(party):
    screen = party.guest().watch()
    party.phones.close()
    screen.stream.join()
    assert screen.events[-1]["closed"]
    assert "phones" not in [thread.name for thread in threading.enumerate()]


def test_an_exception_in_a_route_reaches_the_log_with_its_traceback(party, monkeypatch):
    def broken_state(_room, _guest):
        raise ZeroDivisionError("a bug")

    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(Room, "state", broken_state)
    start_log(verbose=False)
    assert party.guest().http.get("/api/state").status_code == 500
    eventually(lambda: log_file().exists() and "ZeroDivisionError: a bug" in log_file().read_text())
    assert re.search("Traceback.*routes.py.*in broken_state", log_file().read_text(), re.DOTALL)
    logging.root.handlers[0].close()


def test_the_invitation_carries_the_code(party):
    invitation = party.invitation
    assert invitation.url == f"http://127.0.0.1:{invitation.port}/#{invitation.code}"
    assert set(invitation.qr) == set("█▀▄ \n")
    assert party.guest().http.get("/api/qr.svg").content == invitation.qr_image
    assert Address("::1", 80, "0042").table_url == "http://[::1]:80/table#0042"


def test_the_address_handed_out_is_the_home_networks(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "usb0": "169.254.7.7"}
    interfaces |= {"eth0": "192.168.1.20"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert reachable_host("0.0.0.0") == "192.168.1.20"
    assert reachable_host("127.0.0.1") == "127.0.0.1"
    del adapters[1:]
    assert reachable_host("0.0.0.0") == "127.0.0.1"


def test_a_language_may_translate_some_of_the_pages():
    folder = folders.config() / "prompts" / "de"
    folder.mkdir(parents=True)
    (folder / "pages.yaml").write_text("join: Mitspielen")
    assert load_wording("de") == load_wording("en") | {"join": "Mitspielen"}


def test_the_pages_have_words_for_all_they_say_and_never_build_markup():
    scripts = "".join(p.read_text("utf-8") for p in Path(host.web.__file__).parent.rglob("*.js"))
    assert set() < set(re.findall(r'say\("(\w+)"', scripts)) <= load_wording("en").keys()
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|document.write", scripts)
