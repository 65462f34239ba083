"""The table screen in Chromium, and that neither page cuts any text."""

from pathlib import Path

from playwright.sync_api import expect

from host import folders
from host.dialogue.material import Table
from host.dialogue.meanings import Command, OfferTheme, PlayCard, SendAnswers, TakePhone
from host.dialogue.state import ref
from host.text import MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_THEME_LENGTH
from tests.support.browser import TELEVISION, button, type_answers
from tests.support.hosting import ThreadedHost
from tests.support.talk import PLAYERS, table

SCREENS = ((1280, 720), (1920, 1080), (1024, 768), (768, 1024))
LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
WORDS = "watching the midsummer sunrise with my grandmother from her wooden rowing boat " * 3
# Turns the pages until they start again, and counts the titles that were never wholly in view.
NEVER_SHOWN = """async () => {
  const { turnPages } = await import("/fit.js");
  const main = document.querySelector("main");
  const { top, bottom } = main.getBoundingClientRect();
  let unseen = [...main.querySelectorAll(".item")];
  main.scrollTop = 0;
  do {
    unseen = unseen.filter((item) => {
      const edges = item.getBoundingClientRect();
      return edges.top < top - 1 || edges.bottom > bottom + 1;
    });
    turnPages();
  } while (main.scrollTop);
  return unseen.length;
}"""


def longest(start, limit):
    """Text that can be told from the rest by its start. A 0 makes it one unbroken word."""
    return f"{start} {'W' * limit if '0' in start else WORDS}"[: limit - 1] + "s"


def phases(host, phone, names, theme, answers):
    """Plays a game, and stops in each phase to give the table screen's headline."""
    phone.get_by_label("Add your name").fill(names[0])
    button(phone, "Join").tap()
    expect(phone.locator(".who b")).to_have_text(names[0])
    host.tap(*map(TakePhone, names[1:]))
    yield "Take your seats"
    host.tap(Command.NEXT, Command.NO)
    yield "Waiting for a theme"
    host.tap(*(OfferTheme(theme(place), name) for place, name in enumerate(names)))
    type_answers(phone, answers(0))
    yield f"Waiting for {names[0]}"
    for place, name in enumerate(names):
        host.tap(SendAnswers(1, name, answers(place)[:5], answers(place)[5]))
    yield "Which would"
    for name in names:
        host.tap(PlayCard(ref(host.view.held_by(name).unplayed[0])))
        if name == names[-2]:
            yield "to play"
    yield host.view.trick.winner
    host.tap(Command.FINISH_NOW, Command.YES)
    yield "wins!"


def open_screen(browser, host):
    return browser.open(host.invitation.table_url, TELEVISION)


def resize(screen, width, height):
    screen.set_viewport_size({"width": width, "height": height})
    screen.evaluate("import('/fit.js').then(({ fitText }) => fitText())")


def test_nothing_is_cut_or_small_with_six_players_and_the_longest_text(browser):
    names = [longest(f"P{n}", MAX_NAME_LENGTH) for n in range(6)]

    def theme(holder):
        return longest(f"T{holder}", MAX_THEME_LENGTH)

    def answers(writer):
        return tuple(longest(f"{writer + 1}{n}", MAX_ITEM_LENGTH) for n in range(6))

    with ThreadedHost() as host:
        screen, phone = open_screen(browser, host), browser.open(host.url)
        phone.set_viewport_size({"width": 320, "height": 640})
        for headline in phases(host, phone, names, theme, answers):
            expect(screen.locator("h1")).to_contain_text(headline)
            assert phone.evaluate(LAYOUT_FAULTS, 12) == [], headline
            for width, height in SCREENS:
                resize(screen, width, height)
                where = (headline, width, height)
                assert screen.evaluate(LAYOUT_FAULTS, height * 0.02) == [], where
                assert screen.evaluate(NEVER_SHOWN) == 0, where
                expect(screen.locator(".qr")).to_be_in_viewport(ratio=0.99)
                expect(screen.locator(".code")).to_be_in_viewport(ratio=0.99)


def test_a_name_shrinks_before_it_breaks(browser):
    with ThreadedHost() as host:
        host.tap(*map(TakePhone, ("Amanda", "Bartholomew", "Wolfeschlegelsteinhausen")))
        screen = open_screen(browser, host)
        expect(screen.locator(".seat b")).to_have_count(3)
        for size in SCREENS[:2]:
            resize(screen, *size)
            lines = screen.locator(".seat b").evaluate_all(
                "b => b.map(n => n.getClientRects().length)"
            )
            assert lines == [1, 1, 1]


def test_the_headline_is_true_and_the_reason_for_a_win_stays_up(browser):
    with ThreadedHost(Table(PLAYERS, table().answers[:2])) as host:
        screen = open_screen(browser, host)
        for words, headline in (
            (["yes", "ready"], "Cleo is reading out six cards"),
            (["pause"], "Paused"),
            (["carry on", "Ant, Bee, Cat, Dog, Eel, Fox", "yes"], "Which would each writer"),
            (
                ["next", "Kyoto", "Nachos", "Cat", "two", "two", "five", "score"],
                "Ana wins the trick",
            ),
        ):
            host.type(*words)
            expect(screen.locator("h1")).to_contain_text(headline)
        expect(screen.locator(".reason")).to_contain_text("played first")


def test_a_new_room_code_is_asked_for_and_brings_a_new_qr_code(browser):
    with ThreadedHost(table()) as host:
        screen = open_screen(browser, host)
        expect(screen.locator(".code")).to_have_text(host.invitation.code)
    guests = folders.saved_games().parent / "phones.json"
    code = f"{(int(host.invitation.code) + 1) % 10_000:04}"
    guests.write_text(f'{{"code": "{code}", "port": 0, "seats": {{}}}}')
    with ThreadedHost(table(), port=host.invitation.port) as host:
        expect(screen.get_by_label("Room code")).to_be_focused()
        with screen.expect_response(lambda response: "qr.svg" in response.url) as picture:
            screen.keyboard.type(f"{code}\n")
        assert picture.value.body() == host.invitation.qr_image
