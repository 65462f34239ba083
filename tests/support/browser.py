"""The system's Chromium, driven by Playwright."""

import contextlib
import re
import shutil

from playwright.sync_api import expect, sync_playwright

from tests.support.needs import require
from tests.support.phones import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}


class Browser:
    """Opens each page as a separate device, and notes its errors and every address it loads."""

    def __init__(self, chromium):
        self._chromium = chromium
        self.errors = []
        self.addresses = set()

    def open(self, url, device=PHONE):
        page = self._chromium.new_context(**device, reduced_motion="reduce").new_page()
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("request", lambda request: self.addresses.add(request.url.split("/")[2]))
        page.goto(url)
        return page


def button(page, name):
    """By whole words, or "No" would also be "Remove Noah"."""
    return page.get_by_role("button", name=re.compile(rf"(^|\W){re.escape(name)}(\W|$)"))


def type_answers(page, items):
    for place, item in enumerate(items):
        page.locator(".row textarea").nth(place).fill(item)


def expect_answers(page, items):
    for place, item in enumerate(items):
        expect(page.locator(".row textarea").nth(place)).to_have_value(item)


@contextlib.contextmanager
def open_chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program, "Chromium is not installed")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic", "--no-proxy-server"]
        )
        yield chromium
        chromium.close()
