"""What a player can do, and cannot do by accident, on a phone in Chromium."""

from playwright.sync_api import expect

from host.dialogue.material import Table
from host.dialogue.meanings import Command, FreePhone, OfferTheme, SendAnswers, TakePhone
from host.rules import moves
from host.rules.cards import BEST_FIRST
from host.rules.game import Game
from host.rules.view import Phase
from tests.support.browser import button, expect_answers, type_answers
from tests.support.hosting import ThreadedHost
from tests.support.phones import eventually
from tests.support.talk import HANDS, PLAYERS, english, table

SNACKS, FILMS = HANDS["Ben"], HANDS["Cleo"]
THEMES = [OfferTheme(f"{holder} asks", holder) for holder in PLAYERS]


def sit(page, name):
    page.locator("button.seat", has_text=name).tap()
    expect(page.locator(".who b")).to_have_text(name)
    return page


def writing_host():
    return ThreadedHost(Table(PLAYERS, ()))


def add_name(page, name):
    page.get_by_label("Add your name").fill(name)
    button(page, "Join").tap()
    expect(page.locator(".who b")).to_have_text(name)


def from_the_menu(page, name):
    button(page, "More").tap()
    button(page, name).tap()


def test_sent_answers_can_be_mended_and_no_rank_comes_back(browser):
    with writing_host() as host:
        page = sit(browser.open(host.url), "Ana")
        host.tap(*THEMES)
        type_answers(page, ("Natchos", *SNACKS[1:]))
        button(page, "Send my answers").tap()
        expect(page.get_by_text("Your secrets are safe")).to_be_visible()
        page.reload()
        button(page, "Change my answers").tap()
        expect_answers(page, ("Natchos", *SNACKS[1:]))
        type_answers(page, SNACKS[:1])
        button(page, "Send my answers").tap()
        expect(page.get_by_text("Your secrets are safe")).to_be_visible()
        shuffled = [card.item for card in host.view.written_by("Ana").cards]
        assert set(shuffled) == set(SNACKS)

        page.evaluate("localStorage.clear()")  # as on another phone
        page.reload()
        button(page, "Change my answers").tap()
        expect_answers(page, shuffled)
        expect(page.get_by_text("doesn't know your order")).to_be_visible()


def test_a_lent_phone_keeps_each_writers_draft_to_that_writer(browser):
    def hand_over(name):
        button(page, "Invite").tap()
        button(page, "This isn't my seat").tap()
        sit(page, name)

    with writing_host() as host:
        page = sit(browser.open(host.url), "Ana")
        host.tap(*THEMES)
        type_answers(page, SNACKS)
        hand_over("Ben")
        expect_answers(page, [""] * 6)
        type_answers(page, FILMS)
        button(page, "Send my answers").tap()
        expect(page.get_by_text("Your secrets are safe")).to_be_visible()
        hand_over("Ana")
        expect_answers(page, SNACKS)

        button(page, "More").tap()
        page.get_by_label("Your name, spelled right").fill("Anna")
        button(page, "Change my name").tap()
        expect(page.locator(".who b")).to_have_text("Anna")
        from_the_menu(page, "Undo")
        expect(page.locator(".who b")).to_have_text("Ana")
        expect_answers(page, SNACKS)


def test_typing_survives_a_reload_a_refusal_and_a_stalled_send(browser):
    with writing_host() as host:
        page = sit(browser.open(host.url), "Ana")
        page.get_by_label("Or one of your own").fill("Half a the")
        page.reload()
        expect(page.get_by_label("Or one of your own")).to_have_value("Half a the")

        host.tap(*THEMES)
        type_answers(page, (*SNACKS[:3], "NACHOS", *SNACKS[4:]))
        button(page, "Send my answers").tap()
        expect(page.locator(".row").nth(3).get_by_role("alert")).to_contain_text("twice")
        expect(page.locator("textarea").nth(3)).to_be_focused()

        type_answers(page, SNACKS)
        stalled = []
        page.route("**/tap/answers", lambda route: stalled.append(route), times=1)
        button(page, "Send my answers").tap()
        expect(button(page, "Sending…")).to_be_disabled()
        expect(page.locator(".row :is(textarea, button):disabled")).to_have_count(12)
        eventually(lambda: page.evaluate("true") and stalled)[0].abort()
        expect(page.get_by_text("Your secrets are safe")).to_be_visible()


def test_a_card_is_confirmed_and_ranks_pause_undo_and_the_end_are_tapped(browser):
    with ThreadedHost(table((None, BEST_FIRST))) as host:
        page = sit(browser.open(host.url), "Ana")
        button(page, "Kyoto").tap()
        button(page, "Lisbon").tap()
        expect(button(page, "Play Lisbon")).to_be_enabled()
        assert host.view.phase is Phase.READING
        button(page, "Play Lisbon").tap()
        expect(page.locator("h1")).to_have_text("Ben to play")
        from_the_menu(page, "Pause")
        expect(page.locator("h1")).to_have_text("Paused")
        button(page, "Carry on").tap()
        expect(page.locator("h1")).to_have_text("Ben to play")
        host.type("Nachos", "Alien")
        for item, rank in (("Lisbon", "rank 1"), ("Nachos", "Joker"), ("Alien", "rank 4")):
            expect(page.locator(".asked")).to_contain_text(item)
            button(page, rank).tap()
        expect(page.locator(".headline")).to_have_text("Ben catches a favorite!Joker beats a 1.")
        from_the_menu(page, "Undo")
        button(page, "rank 3").tap()

        next_was_at = button(page, "Next").bounding_box()
        from_the_menu(page, "Finish the game now")
        button(page, "Yes").tap()
        expect(page.locator(".champion")).to_have_text("Ben wins!")
        assert button(page, "Play again").bounding_box()["y"] > next_was_at["y"] + 100


def test_carrying_on_is_tapped_before_anyone_has_a_seat(browser):
    saved = Game.new(moves=[moves.Seat(PLAYERS), moves.Begin()])
    with ThreadedHost(last_game=saved) as host:
        page = sit(browser.open(host.url), "Ben")
        expect(page.locator("h1")).to_have_text("Carry on with the last game?")
        button(browser.open(host.url), "Yes").tap()
        expect(page.get_by_text("Pick a theme for Ana")).to_be_visible()


def test_a_slow_typist_gets_in_a_ghost_is_removed_and_a_latecomer_waits(browser):
    with ThreadedHost() as host:
        page = browser.open(host.url)
        page.get_by_label("Add your name").fill("Dev")
        host.tap(*map(TakePhone, (*PLAYERS, "Cloe")), Command.NEXT)
        expect(page.get_by_text("The game has begun")).to_be_visible()
        button(page, "Join").tap()
        button(page, "Remove Cloe").tap()
        expect(page.locator(".seat b")).to_have_text([*PLAYERS, "Dev"])

        host.tap(Command.NEXT, Command.NO, *THEMES, SendAnswers(1, "Ana", SNACKS[:5], SNACKS[5]))
        late = browser.open(host.url)
        add_name(late, "Eve")
        expect(late.locator("h1")).to_have_text("You'll be dealt in soon")
        from_the_menu(page, "Dev is leaving")
        button(page, "Yes").tap()
        expect(page.locator("button.seat", has_text="Dev")).to_contain_text("played by the host")


def test_a_practice_trick_and_a_trick_with_no_titles_are_played_by_taps(browser):
    with ThreadedHost(Table(PLAYERS), practice=english().practice_hands, keep_score=True) as host:
        page = sit(browser.open(host.url), "Ana")
        host.type("let's practice")
        for card in ("chocolate", "dogs", "snow"):
            expect(page.locator("p.headline")).to_have_text("A practice trick")
            button(page, card).tap()
        expect(page.get_by_text("that's a point for Ana")).to_be_attached()
        host.tap(*THEMES, FreePhone("Ana"), Command.DONE, Command.NEXT)
        sit(page, "Ana")
        button(page, "The cards are down").tap()
        expect(page.get_by_text("What is the rank of Ana's card?")).to_be_visible()
