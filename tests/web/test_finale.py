"""The end of a game on the table screen and on phones, in Chromium."""

from playwright.sync_api import expect

from host.dialogue.lines import Line
from host.dialogue.material import Answers, Table
from host.dialogue.meanings import AdjustScore, Command, Departure, PlayCard, ReadList
from host.dialogue.state import ref
from host.language.sentence import Sentence
from host.rules.cards import BEST_FIRST
from tests.support.browser import TELEVISION, button, from_the_menu, sit
from tests.support.hosting import ThreadedHost

NAMES = ("Mia", "Noah", "Omar", "Priya", "Grandma Jo", "Bartholomew")
ITEMS = ("<b>Pho</b>", "Miso", "Laksa", "Borscht", "Gumbo", "Gazpacho")
SOUPS = Table(
    NAMES, tuple(Answers(1, name, f"{name}'s soups", ITEMS, BEST_FIRST) for name in NAMES)
)
ANIMATIONS = "document.getAnimations().length"
# Whether the top of the page's stack, at the middle of each element, is that element.
UNCOVERED = """(elements) => elements.every((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def test_six_players_see_the_standings_the_lists_and_a_page_to_keep(browser):
    with ThreadedHost(SOUPS) as host:
        screen = browser.open(host.invitation.table_url, TELEVISION)
        phone, leaver = sit(browser.open(host.url), "Mia"), sit(browser.open(host.url), "Omar")
        for name in NAMES:
            card = next(card for card in host.view.held_by(name).cards if card.item == ITEMS[0])
            host.tap(PlayCard(ref(card)))
        for meaning in (AdjustScore("Priya", 2), Departure("Omar"), Command.FINISH_NOW):
            host.hear(meaning, Command.YES)

        standings = ["Priya", "Mia", "Noah", "Omar", "Grandma Jo", "Bartholomew"]
        for page in (screen, phone, leaver):
            expect(page.locator("h1").first).to_have_text("Priya wins!")
            expect(page.locator(":is(.step, .runner) .name")).to_have_text(standings)
        expect(screen.locator(".position")).to_have_text(["1st", "2nd", *["3rd"] * 4])
        expect(screen.locator("main[data-page]")).to_have_count(0)
        for page in (phone, leaver):
            page.set_viewport_size({"width": 320, "height": 640})
            assert page.locator(".step, .runner, .ending .buttons").evaluate_all(UNCOVERED)
            expect(button(page, "Play again")).to_be_in_viewport(ratio=1)
        assert screen.evaluate(ANIMATIONS) == 0
        screen.emulate_media(reduced_motion="no-preference")
        assert screen.evaluate(ANIMATIONS) > 0
        screen.emulate_media(reduced_motion="reduce")

        host.phones.said(Sentence("Noah's list.", line=Line("any", lists_of="Noah")))
        expect(screen.locator(".lists h2 .name")).to_have_text("Noah's favorites")
        expect(screen.locator(".lists .rank")).to_have_text(["1", *"?????"])

        from_the_menu(phone, "Remove Noah")
        expect(phone.locator(".asked")).to_contain_text("Noah")
        expect(screen.locator("h1")).to_have_text("Priya wins!")
        button(phone, "No").tap()
        button(phone, "That's all").tap()
        expect(phone.locator(".keepsake[href^='blob:']")).to_be_attached()

    expect(screen.get_by_role("status")).to_contain_text("Thanks for playing")
    assert screen.locator("h1, .step, .runner").evaluate_all(UNCOVERED)
    expect(screen.locator(".step")).to_have_count(3)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Save the evening").tap()
    page = download.value.path().read_text("utf-8")
    assert "Priya" in page
    assert "&lt;b&gt;Pho" in page


def test_a_list_that_is_asked_for_before_the_end_has_a_page_until_the_host_goes_on(browser):
    with ThreadedHost(SOUPS) as host:
        screen = browser.open(host.invitation.table_url, TELEVISION)
        for name in NAMES:
            card = next(card for card in host.view.held_by(name).cards if card.item == ITEMS[1])
            host.tap(PlayCard(ref(card)))
        host.hear(ReadList("Noah"))
        expect(screen.locator(".lists h2 .name")).to_have_text("Noah's favorites")
        expect(screen.locator(".lists .rank")).to_have_text(["2", *"?????"])
        host.hear(Command.NEXT)
        expect(screen.locator(".lists")).to_have_count(0)
