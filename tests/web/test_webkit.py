"""A phone's main flow in the engine that every iPhone uses."""

from host.dialogue.meanings import OfferTheme, SendAnswers, TakePhone
from tests.support.hosting import ThreadedHost
from tests.support.phones import eventually
from tests.support.talk import HANDS
from tests.support.webkit import open_webkit

INVITE_IS_OPEN = "document.querySelector('dialog.invite').open"
DRAFT = "[...document.querySelectorAll('textarea')].map((row) => row.value)"
ARROW_DOWN = "\ue015"


def test_joining_inviting_writing_and_playing():
    with ThreadedHost() as host, open_webkit() as phone:
        phone.open(host.url)
        phone.type("//form[@class='panel']//input", "Ana")
        phone.press("Join")
        phone.find("//header//b[.='Ana']")
        phone.press("Invite")
        assert phone.run(INVITE_IS_OPEN)
        eventually(lambda: phone.run("document.querySelector('.qr').naturalWidth"))
        phone.press("Close")
        eventually(lambda: not phone.run(INVITE_IS_OPEN))

        host.tap(TakePhone("Ben"), TakePhone("Cleo"))
        phone.press("Everyone")
        phone.press("No")
        phone.type("//section//input", "Trips")
        phone.press("Ask Cleo")
        host.tap(OfferTheme("Snacks", "Ben"), OfferTheme("Films", "Cleo"))
        phone.find("//main[not(section[contains(@class, 'themes')])]//textarea")
        first, second, *rest = HANDS["Ben"]
        for place, item in enumerate((second, first, *rest), 1):
            phone.type(f"(//textarea)[{place}]", item)
        phone.type("//button[@class='grip']", ARROW_DOWN)
        phone.reload()
        eventually(lambda: phone.run(DRAFT) == list(HANDS["Ben"]))
        phone.press("Send my answers")
        for writer, holder in (("Ben", "Cleo"), ("Cleo", "Ana")):
            host.tap(SendAnswers(1, writer, HANDS[holder][:5], HANDS[holder][5]))

        phone.press("Lisbon")
        phone.press("Play Lisbon")
        phone.find("//h1[.='Ben to play']")
        host.type("Nachos", "The Room")
        phone.find("//h1[.='Ben wins the trick']")
        assert [card.rank for card in host.view.trick.plays] == [5, 1, 3]
        assert phone.run("document.documentElement.scrollWidth <= innerWidth")
