"""Whatever is put right, taken back or restarted, a phone and the screen show the public view."""

from playwright.sync_api import expect

from host.dialogue.meanings import (
    AdjustScore,
    ChangeCard,
    Command,
    Departure,
    Instead,
    PlayCard,
    RankClaim,
    RenamePlayer,
    ReverseHand,
    SayRanks,
)
from host.dialogue.state import ref
from tests.support.browser import TELEVISION, button, expect_the_view, reconnect, sit
from tests.support.hosting import ThreadedHost
from tests.support.talk import table

CARRY_ON = "Carry on with the last game?"


def corrections(view):
    ana, ben, _ = map(ref, view.trick.plays)
    return (
        Instead(PlayCard(ref(view.held_by("Ben").unplayed[0]))),
        Instead(SayRanks((RankClaim(5, ana),))),
        ChangeCard(ben, "Tacos"),
        AdjustScore("Cleo", 1),
        Command.THROW_OUT_TRICK,
        Command.RETAKE_RANKS,
        ReverseHand(view.held_by("Ana").writer),
        RenamePlayer("Ben", "Benny"),
        Departure("Ben"),
        Command.FINISH_NOW,
    )


def test_each_correction_its_undoing_and_a_restart(browser):
    with ThreadedHost(table()) as host:
        screen = browser.open(host.invitation.table_url, TELEVISION)
        phone = sit(browser.open(host.url), "Ana")
        host.type("next", "Kyoto", "Nachos", "Alien", "two", "three", "four")
        decided = host.view
        for correction in corrections(decided):
            host.hear(correction)
            if host.session.scene.expectation.choices:
                expect(screen.locator("h1")).to_contain_text("?")
                expect(screen.locator(".reason")).to_have_count(0)
                host.hear(Command.YES)
            corrected = host.view
            assert corrected != decided, correction
            expect_the_view(corrected, screen, phone)

            host.restart()
            reconnect(screen, phone)
            expect_the_view(corrected, screen, phone)
            expect(phone.locator(".who b")).to_have_text("Ana")
            if not corrected.winners:  # a recap comes back with no question
                expect(screen.locator("h1")).to_have_text(CARRY_ON)
                button(phone, "Yes").tap()
                expect(screen.locator("h1")).not_to_have_text(CARRY_ON)
                expect_the_view(corrected, screen, phone)

            host.hear(Command.UNDO)
            assert host.view == decided, correction
            expect_the_view(decided, screen, phone)
            expect(screen.locator(".reason")).to_have_text("The 2 is the best rank on the table.")
