"""The system's Chromium, driven by Playwright."""

import contextlib
import re
import shutil
import time

from playwright.sync_api import expect, sync_playwright

from host.web.routes import COOKIE
from tests.support.needs import require
from tests.support.phones import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
# The address bar's own pages would double the cost of each device. This list takes the place of
# Playwright's, so it also names what would reach for the internet or hold back a paint.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,AimEnabled,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose"
)
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--disable-features={_FEATURES_OFF}",
]
_TEXTS = """(selectors) => Object.fromEntries(selectors.map((selector) =>
  [selector, [...document.querySelectorAll(selector)].map((element) => element.textContent)]))"""


class Browser:
    """Opens each page as a separate device, and notes its errors."""

    def __init__(self, chromium):
        self._chromium = chromium
        self.errors = []

    def open(self, url, device=PHONE, token=None):
        page = self._chromium.new_context(**device, reduced_motion="reduce").new_page()
        if token:
            page.context.add_cookies([{"name": COOKIE, "value": token, "url": url}])
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.goto(url)
        return page


def button(page, name):
    """By whole words, or "No" would also be "Remove Noah"."""
    return page.get_by_role("button", name=re.compile(rf"(^|\W){re.escape(name)}(\W|$)"))


def sit(page, name):
    page.locator("button.seat", has_text=name).tap()
    expect(page.locator(".who b")).to_have_text(name)
    return page


def from_the_menu(page, name):
    button(page, "More").tap()
    button(page, name).first.tap()


def reconnect(*pages):
    """Without waiting for their next try."""
    for page in pages:
        page.evaluate("dispatchEvent(new Event('online'))")
    for page in pages:
        expect(page.get_by_role("status")).to_be_empty()


def type_answers(page, items):
    for place, item in enumerate(items):
        page.locator(".row textarea").nth(place).fill(item)


def expect_answers(page, items):
    for place, item in enumerate(items):
        expect(page.locator(".row textarea").nth(place)).to_have_value(item)


def expect_the_view(view, *pages):
    """Each seat's name, points, card and rank, and who has won. Or else the final standings."""
    plays = {card.holder: card for card in view.trick.plays}
    cards = [plays[player] for player in view.players if player in plays]
    winning = [view.trick.winning_card.item] if view.trick.winning_card else []
    texts = {
        ".place .name": view.players,
        ".place .score": [view.scores[player] for player in view.players],
        ".played .item": [card.item for card in cards],
        ".turned .numeral": [card.rank for card in cards if card.rank is not None],
        ".won .item": winning,
    }
    if view.winners:
        names = sorted(view.scores, key=view.scores.get, reverse=True)
        texts = {".step .name": names[:3], ".step .score": map(view.scores.get, names[:3])}
    wanted = {selector: list(map(str, values)) for selector, values in texts.items()}
    for page in pages:
        deadline = time.monotonic() + PATIENCE
        while (shown := page.evaluate(_TEXTS, list(wanted))) != wanted:
            assert time.monotonic() < deadline, shown
            time.sleep(0.02)


@contextlib.contextmanager
def open_chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program, "Chromium is not installed")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield chromium
        chromium.close()
