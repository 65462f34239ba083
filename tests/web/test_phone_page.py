"""What a player can do, and cannot do by accident, on a phone in Chromium."""

from playwright.sync_api import expect

from host.dialogue.material import Table
from host.dialogue.meanings import Command, Departure, FreePhone, OfferTheme, SendAnswers, TakePhone
from host.rules import moves
from host.rules.cards import BEST_FIRST
from host.rules.view import Phase
from tests.support.browser import (
    button,
    expect_answers,
    from_the_menu,
    reconnect,
    sit,
    type_answers,
)
from tests.support.hosting import ThreadedHost
from tests.support.phones import eventually
from tests.support.talk import HANDS, PLAYERS, english, table

SNACKS, FILMS = HANDS["Ben"], HANDS["Cleo"]
THEMES = [OfferTheme(f"{holder} asks", holder) for holder in PLAYERS]


def writing_host():
    return ThreadedHost(Table(PLAYERS, ()))


def add_name(page, name):
    page.get_by_label("Add your name").fill(name)
    button(page, "Join").tap()
    expect(page.locator(".who b")).to_have_text(name)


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
        assert {card.item for card in host.view.written_by("Ana").cards} == set(SNACKS)


def test_a_lent_phone_and_its_older_tab_keep_no_order_once_the_seat_is_left(browser):
    def hand_over(name):
        button(page, "Invite").tap()
        button(page, "This isn't my seat").tap()
        sit(page, name)

    with writing_host() as host:
        page = sit(browser.open(host.url), "Ben")
        host.tap(*THEMES)
        type_answers(page, FILMS)
        older = page.context.new_page()
        older.goto(host.url)
        expect_answers(older, FILMS)
        older.route("**/api/events", lambda route: route.abort())  # it hears no more
        older.evaluate("dispatchEvent(new Event('online'))")
        button(older, "Send my answers").tap()
        page.bring_to_front()
        button(page, "Change my answers").tap()
        type_answers(page, FILMS[::-1])
        expect_answers(older, FILMS[::-1])
        button(page, "Send my answers").tap()
        expect(page.get_by_text("Your secrets are safe")).to_be_visible()
        deals = [
            move for move in host.session.step.state.game.moves if isinstance(move, moves.Deal)
        ]
        assert [deal.items for deal in deals] == [FILMS, FILMS[::-1]]

        hand_over("Ana")
        assert FILMS[0] not in page.evaluate("JSON.stringify(localStorage)")
        expect_answers(older, [""] * 6)
        hand_over("Ben")
        shuffled = [card.item for card in host.view.written_by("Ben").cards]
        button(page, "Change my answers").tap()
        expect_answers(page, shuffled)
        expect(page.get_by_text("doesn't know your order")).to_be_visible()

        type_answers(page, FILMS)
        host.type("free Ben's phone")
        expect(page.get_by_text("Who are you?")).to_be_visible()
        assert FILMS[0] not in page.evaluate("JSON.stringify(localStorage)")


def test_a_writer_has_one_task_and_a_draft_outlasts_a_new_name_and_an_undone_finish(browser):
    with writing_host() as host:
        page = sit(browser.open(host.url), "Ana")
        host.tap(*THEMES[1:])
        page.get_by_label("Or one of your own").fill("ben asks\N{EXCLAMATION MARK}")
        expect(page.locator("textarea")).to_have_count(0)
        button(page, "Ask Cleo").tap()
        expect(page.locator(".themes form").get_by_role("alert")).to_contain_text("has been used")
        host.tap(THEMES[0])
        type_answers(page, SNACKS)
        expect(page.locator("button.primary:visible")).to_have_text(["Send my answers"])

        button(page, "More").tap()
        for name in ("ben", "Anna"):
            page.get_by_label("Your name, spelled right").fill(name)
            button(page, "Change my name").tap()
            if name == "ben":
                expect(page.locator("dialog").get_by_role("alert")).to_contain_text("has that name")
        expect(page.locator(".who b")).to_have_text("Anna")
        button(page, "More").tap()
        expect(button(page, "Undo")).to_contain_text("Anna")
        button(page, "Undo").tap()
        expect(page.locator(".who b")).to_have_text("Ana")

        host.tap(Command.FINISH_NOW, Command.YES)
        expect(page.locator(".champion")).to_contain_text("nobody wins")
        page.reload()
        host.tap(Command.UNDO)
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

        page.locator("textarea").first.clear()
        page.keyboard.insert_text("x" * 130)
        expect(page.locator(".row").first.get_by_role("alert")).to_contain_text("Take out 10")

        type_answers(page, ("Rosé", "Rose", *SNACKS[2:]))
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
        host.tap(Command.FINISH_NOW)
        expect(button(page, "Play Lisbon")).to_have_count(0)
        button(page, "Lisbon").tap()
        button(page, "No").tap()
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

        host.type("next", "Mochi", "Birdemic")
        expect(page.locator("h1")).to_have_text("Your turn! Pick a card")
        host.type("pause")
        expect(button(page, "Kyoto")).to_be_disabled()
        host.type("carry on", "Kyoto", "two", "two")
        footer = page.locator("footer")
        expect(button(footer, "rank 1")).to_have_class("primary unlikely")
        button(footer, "rank 1").tap()  # so the tap for Lisbon was a slip
        expect(page.locator("h1")).to_contain_text("What was Lisbon?")
        button(page, "rank 5").tap()

        next_was_at = button(page, "Next").bounding_box()
        from_the_menu(page, "Finish the game now")
        button(page, "Yes").tap()
        expect(page.locator(".champion")).to_have_text("Ana and Cleo share the win!")
        assert button(page, "Play again").bounding_box()["y"] < next_was_at["y"] - 100


def test_seats_are_kept_and_a_new_name_waits_while_the_host_offers_to_carry_on(browser):
    with writing_host() as host:
        page = sit(browser.open(host.url), "Ben")
        host.tap(THEMES[0])
        host.restart()
        reconnect(page)
        expect(page.locator("h1")).to_have_text("Carry on with the last game?")
        other = browser.open(host.url)
        expect(button(other, "Ben")).to_be_disabled()
        other.get_by_label("Add your name").fill("ben")
        button(other, "Join").tap()
        expect(other.locator("form.panel").get_by_role("alert")).to_contain_text("another phone")
        add_name(other, "Dev")
        button(other, "Yes").tap()
        expect(page.get_by_text("Pick a theme for Ana")).to_be_visible()
        assert "Dev" in host.view.present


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
        button(late, "My name is misspelled").tap()
        late.get_by_label("Your name, spelled right").fill("Evie")
        button(late, "Change my name").tap()
        expect(late.locator(".who b")).to_have_text("Evie")
        button(late, "I won't play after all").tap()
        button(late, "Yes").tap()
        expect(late.locator("h1")).to_have_text("Tap your name to come back")
        assert host.view.waiting == ()

        from_the_menu(page, "Dev is leaving")
        button(page, "Yes").tap()
        expect(page.locator("button.seat", has_text="Dev")).to_contain_text("played by the host")
        host.tap(Command.UNDO)
        expect(page.locator(".who b")).to_have_text("Dev")


def test_a_seventh_phone_shares_a_seat_and_can_leave_it(browser):
    with ThreadedHost() as host:
        host.tap(*map(TakePhone, (*PLAYERS, "Dev", "Eve")))
        fay, gus = browser.open(host.url), browser.open(host.url)
        add_name(fay, "Fay")
        for answer in ("No", "Yes"):
            gus.get_by_label("Add your name").fill("Gus")
            button(gus, "Join").tap()
            expect(gus.locator("h1")).to_contain_text("you can share one")
            button(fay, answer).tap()
            if answer == "No":
                expect(gus.locator("main").get_by_role("alert")).to_contain_text("no team")
        for page in (fay, gus):
            expect(page.locator(".who b")).to_have_text("Fay & Gus")
        host.tap(Departure("Fay & Gus", member="Gus"), Command.YES)
        expect(fay.locator(".who b")).to_have_text("Fay")
        expect(gus.locator(".who b")).to_have_count(0)


def test_a_practice_trick_and_a_trick_with_no_titles_are_played_by_taps(browser):
    with ThreadedHost(Table(PLAYERS), practice=english().practice_hands, keep_score=True) as host:
        page = sit(browser.open(host.url), "Ana")
        host.type("let's practice")
        for card in ("chocolate", "dogs", "snow"):
            expect(page.locator("h1")).to_have_text("A practice trick")
            button(page, card).tap()
        expect(page.get_by_text("that's a point for Ana")).to_be_attached()
        host.tap(*THEMES, FreePhone("Ana"), Command.DONE, Command.NEXT)
        sit(page, "Ana")
        button(page, "The cards are down").tap()
        expect(page.locator(".asked")).to_have_text("What is the rank of Ana's card?")
