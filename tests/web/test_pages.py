"""The pages in real Chromium, against the real `favhost play --text --phones`."""

import json

from playwright.sync_api import expect

from tests.support.browser import TELEVISION, button, expect_answers, type_answers
from tests.support.phones import Device, TypedHost, eventually

PLAYERS = ("Mia", "Noah", "Omar", "Priya")
ON_PAPER = "Priya"
RANKS = (1, 2, 3, 4, 5, 0)
MARKUP = "<img src=x onerror=alert(1)>"
ADDRESSES_LOADED = "performance.getEntriesByType('resource').map(({ name }) => new URL(name).host)"
ANSWERS = {  # best first, the dislike last
    (1, "Mia"): ("Pho", "Miso", "Laksa", "Borscht", "Gumbo", "Gazpacho"),
    (1, "Noah"): ("Beret", "Fedora", "Beanie", "Fez", "Sombrero", MARKUP),
    (1, "Omar"): ("Otter", "Badger", "Walrus", "Gecko", "Heron", "Mosquito"),
    (1, "Priya"): ("Cello", "Banjo", "Trumpet", "Harp", "Piano", "Kazoo"),
    (2, "Mia"): ("Oslo", "Lima", "Cairo", "Hanoi", "Dublin", "Venice"),
    (2, "Noah"): ("Mango", "Cherry", "Peach", "Lemon", "Grape", "Durian"),
    (2, "Omar"): ("Tennis", "Rugby", "Hockey", "Judo", "Rowing", "Golf"),
    (2, "Priya"): ("Tulip", "Daisy", "Orchid", "Poppy", "Lotus", "Thistle"),
}


def drag_by_touch(page, start, end):
    grips = page.locator(".grip")
    boxes = [grips.nth(place).bounding_box() for place in (start, end)]
    points = [{"x": box["x"] + 20, "y": box["y"] + 20} for box in boxes]
    touchscreen = page.context.new_cdp_session(page)
    for kind, touched in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
        touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touched})


def join(browser, host, name):
    page = browser.open(host.url)
    page.get_by_label("Add your name").fill(name)
    button(page, "Join").tap()
    expect(page.locator(".who b")).to_have_text(name)
    return page


def writer_for(holder, round_):
    return PLAYERS[(PLAYERS.index(holder) + (-1 if round_ == 1 else 1)) % len(PLAYERS)]


def write_round(host, phones, screen, round_):
    idea = phones["Mia"].locator(".idea").first.text_content()
    for name in ("Noah", "Omar"):
        phones[name].get_by_label("Or one of your own").fill(f"What {name} asks in round {round_}")
        button(phones[name], f"Ask {writer_for(name, round_)}").tap()
    expect(screen.get_by_text("Picking a theme")).to_have_count(2)
    phones["Mia"].locator(".idea").first.tap()
    expect(screen.locator("h3").first).to_contain_text(idea)  # others' choices did not move it
    host.type(("Kitchen smells", "Garden birds")[round_ - 1])

    first, second, third, *rest = ANSWERS[round_, "Mia"]
    type_answers(phones["Mia"], (second, third, first, *rest))
    drag_by_touch(phones["Mia"], 2, 0)
    first, second, *rest = ANSWERS[round_, "Noah"]
    type_answers(phones["Noah"], (second, first, *rest))
    phones["Noah"].locator(".grip").first.press("ArrowDown")
    type_answers(phones["Omar"], ANSWERS[round_, "Omar"])
    if round_ == 1:
        phones["Omar"].reload()
    for name, page in phones.items():
        expect_answers(page, ANSWERS[round_, name])
        button(page, "Send my answers").tap()
    expect(screen.locator("header h1")).to_have_text(f"Waiting for {ON_PAPER}")
    host.type("done", ", ".join(sorted(ANSWERS[round_, ON_PAPER])), "yes")


def play_trick(host, phones, screen, round_, number):
    """Mia plays the best card each time, but in the last trick Omar's joker meets Priya's one."""
    order = PLAYERS[number:] + PLAYERS[:number]
    is_tapped = number == 0  # and the other tricks are said, which is quicker
    if is_tapped:
        button(phones["Omar"], "Next").tap()
    else:
        host.type("next")
    ranks = {}
    for holder in order:
        place = (number + PLAYERS.index(holder)) % len(RANKS)
        item, ranks[holder] = ANSWERS[round_, writer_for(holder, round_)][place], RANKS[place]
        expect(screen.locator("header h1")).to_have_text(f"{holder} to play")
        if holder == ON_PAPER or not is_tapped:
            host.type(item)
        else:
            # Like a person, wait for the phone to show the turn before choosing.
            expect(phones[holder].get_by_role("log")).to_contain_text(f"{holder}?")
            button(phones[holder], item).tap()
            button(phones[holder], f"Play {item}").tap()
    expect(screen.locator("header h1")).to_contain_text("What is the rank of")
    host.type(str(next(r for holder, r in ranks.items() if writer_for(holder, round_) == ON_PAPER)))
    if (round_, number) != (2, 3):  # which soon gives way to the finale
        expect(screen.locator(".turned .numeral")).to_have_text([str(ranks[p]) for p in PLAYERS])
        verdict = "Omar catches a favorite!" if number == 3 else "Mia wins the trick"
        expect(screen.locator("header h1")).to_have_text(verdict)


def test_a_whole_game_on_three_phones_and_paper_with_the_table_screen(browser, tmp_path):
    result = tmp_path / "result.json"
    with TypedHost("--seed", 1, "--result", result) as host:
        screen = browser.open(f"http://{host.address}/table", TELEVISION)
        screen.get_by_label("Room code").fill(host.code)
        button(screen, "Join").click()
        phones = {name: join(browser, host, name) for name in PLAYERS[:3]}
        button(phones["Mia"], "Invite").tap()
        expect(phones["Mia"].get_by_role("img", name="QR code")).to_have_js_property(
            "complete", True
        )
        button(phones["Mia"], "Close").tap()
        host.type(ON_PAPER)
        expect(screen.locator(".seat b")).to_have_text(PLAYERS)
        button(phones["Mia"], "Everyone's here").tap()
        button(phones["Noah"], "No").tap()

        for round_ in (1, 2):
            write_round(host, phones, screen, round_)
            expect(phones["Mia"].get_by_role("log")).to_contain_text(ANSWERS[round_, "Omar"][0])
            expect(screen.get_by_role("log")).to_contain_text("Mia")
            assert phones["Mia"].evaluate("localStorage['favhost.drafts']") == "[]"
            for number in range(len(PLAYERS)):
                play_trick(host, phones, screen, round_, number)
            if round_ == 1:
                button(phones["Omar"], "Next").tap()

        for page in (screen, phones["Noah"]):
            expect(page.locator("h1")).to_have_text("Mia wins!")
            expect(page.locator(".step .name").first).to_have_text("Mia")
        button(screen, "Noah's favorites").click()
        for page in (screen, phones["Noah"]):
            noahs = page.locator(".lists", has_text="Noah's favorites").locator(".item")
            expect(noahs).to_have_text([*ANSWERS[1, "Noah"], *ANSWERS[2, "Noah"]])
        assert eventually(lambda: json.loads(result.read_text())["finished"])
        assert json.loads(result.read_text())["scores"] == {
            "Mia": 6,
            "Noah": 0,
            "Omar": 2,
            "Priya": 0,
        }
        for page in (screen, phones["Noah"]):
            assert set(page.evaluate(ADDRESSES_LOADED)) == {host.address}


def test_neither_lost_wifi_nor_a_killed_host_loses_a_seat_or_a_draft(browser, tmp_path):
    table = tmp_path / "table.yaml"
    table.write_text("players: [Mia, Noah, Omar]")
    draft = ANSWERS[1, "Mia"]
    with TypedHost("--table", table) as host:
        page = browser.open(host.url)
        button(page, "Mia").tap()
        expect(page.locator(".who b")).to_have_text("Mia")
        host.type("Hats", "Soups", "Animals")
        type_answers(page, draft)
        page.context.set_offline(True)
        button(page, "Send my answers").tap()
        expect(page.get_by_text("can't be reached")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    expect_answers(page, draft)

    with TypedHost() as host:
        expect(page.get_by_role("status")).to_be_empty()
        button(page, "Yes").tap()
        expect(page.get_by_text("Your secrets are safe")).to_be_visible()

        host.type("free Mia's phone")
        expect(page.get_by_text("Who are you?")).to_be_visible()
        spare = Device(host.address)
        spare.post("join", code=host.code)
        assert spare.post("seat", name="Mia").is_success
        expect(button(page, "Mia")).to_be_disabled()
