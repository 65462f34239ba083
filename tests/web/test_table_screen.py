"""The table screen in Chromium, and that neither page cuts any text."""

from pathlib import Path

from playwright.sync_api import expect

from host import folders
from host.dialogue.material import Answers, Table
from host.dialogue.meanings import (
    Command,
    Departure,
    Instead,
    OfferTheme,
    PlayCard,
    SendAnswers,
    TakePhone,
)
from host.dialogue.state import ref
from host.rules.cards import BEST_FIRST
from host.text import MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_THEME_LENGTH
from tests.support.browser import TELEVISION, button, type_answers
from tests.support.hosting import ThreadedHost
from tests.support.talk import PLAYERS, table

SCREENS = ((1920, 1080), (1024, 768), (768, 1024))
LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
FONT_SIZES = "texts => texts.map((text) => parseFloat(getComputedStyle(text).fontSize))"
WORDS = "watching the midsummer sunrise with my grandmother from her wooden rowing boat " * 3
NEVER_SHOWN = (Path(__file__).parent / "never_shown.js").read_text()


def longest(start, limit):
    """Text that can be told from the rest by its start. A 0 makes it one unbroken word."""
    return f"{start} {'W' * limit if '0' in start else WORDS}"[: limit - 1] + "s"


def phases(host, phone, screen, names, theme, answers):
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
    screen.locator(".tabs button").last.click()
    expect(screen.locator(".lists")).to_be_attached()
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
        for headline in phases(host, phone, screen, names, theme, answers):
            expect(screen.locator("h1")).to_contain_text(headline)
            assert phone.evaluate(LAYOUT_FAULTS, 12) == [], headline
            for width, height in SCREENS:
                resize(screen, width, height)
                where = (headline, width, height)
                assert screen.evaluate(LAYOUT_FAULTS, min(width, height) * 0.02) == [], where
                assert screen.evaluate(NEVER_SHOWN) == [], where
                expect(screen.locator(".qr")).to_be_in_viewport(ratio=0.99)
                expect(screen.locator(".code")).to_be_in_viewport(ratio=0.99)


def test_a_name_shrinks_before_it_breaks(browser):
    with ThreadedHost() as host:
        host.tap(*map(TakePhone, ("Amanda", "Bartholomew", "Wolfeschlegelsteinhausen")))
        screen = open_screen(browser, host)
        expect(screen.locator(".seat b")).to_have_count(3)
        for size in ((1280, 720), (1920, 1080)):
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
        expect(screen.locator(".to-play .nameplate")).to_contain_text("BenLeads next")

        host.hear(Departure("Cleo"))
        expect(screen.locator(".heading")).to_have_text("Is Cleo leaving for good?")
        host.type("yes", "next", "Mochi", "Lisbon")
        expect(screen.locator(".place .tags")).to_have_text(["", "Leads", "Host plays"])
        expect(screen.locator(".played.due .item")).to_have_text("Mochi")


def test_an_upright_tablet_has_room_for_six_cards_and_a_hand_and_a_long_word_shrinks_alone(browser):
    names = ("Mia", "Noah", "Omar", "Priya", "Grandma Jo", "Bartholomew")
    titles = [f"Warm pretzels from stall number {number} outside" for number in range(5)]
    items = ("Llanfairpwllgwyngyllgogerych", *titles)
    hands = tuple(Answers(1, name, f"Snacks of {name}", items, BEST_FIRST) for name in names)

    def sizes():
        return screen.locator(".played .item, .to-play .item").evaluate_all(FONT_SIZES)

    with ThreadedHost(Table(names, hands)) as host:
        screen = open_screen(browser, host)
        resize(screen, 768, 1024)
        for name in names[:-1]:
            card = next(card for card in host.view.held_by(name).cards if card.item == titles[0])
            host.tap(PlayCard(ref(card)))
        expect(screen.locator(".to-play .name")).to_have_text(names[-1])
        expect(screen.locator("main[data-page]")).to_have_count(0)
        expect(screen.locator(".to-play .number")).to_have_text([f"card {n}" for n in range(1, 7)])

        resize(screen, 1280, 720)
        before = sizes()
        card = next(card for card in host.view.held_by("Mia").cards if card.item == items[0])
        host.hear(Instead(PlayCard(ref(card))))
        expect(screen.locator(".played .item").first).to_have_text(items[0])
        assert sizes()[0] < before[0]
        assert sizes()[1:] == before[1:]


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
