"""Chromium, with what older browsers lack taken away."""

import os
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.boards import glance, play, settle, wait_for_seq
from tests.browser.other_browsers import session_at
from tests.browser.staging import play_on, stage

AS_SAFARI_15_4 = """
delete Array.prototype.toSorted;
delete HTMLFormElement.prototype.requestSubmit;
delete HTMLElement.prototype.showPopover;
delete HTMLElement.prototype.inert;
delete AbortSignal.timeout;
delete Navigator.prototype.userActivation;
addEventListener("click", (click) => Object.defineProperty(click, "pointerType", {}), true);
Object.defineProperty(window, "localStorage", { get() { throw new Error("No storage"); } });
"""
AS_SAFARI_15_0 = """
delete Array.prototype.at;
delete Array.prototype.findLast;
delete SubmitEvent.prototype.submitter;
delete Object.hasOwn;
delete window.reportError;
delete window.structuredClone;
"""
# Misspelt, these are as unknown to Chromium as to Safari 15.0, so it drops the same rules.
UNKNOWN = re.compile(
    r"(?<=:)(has(?=\()|focus-visible|popover-open)|(?<=\d)[dsl]vh|color-mix|contain(?=:)|clip(?=;)"
)
# What Chromium's own style sheet says of a popover, taken back.
NO_POPOVERS = ":where(.site-menu) { display: block; position: static; margin: 0; }"


@pytest.fixture
def old_page(new_page):
    def misspell(route):
        source = Path(finders.find(route.request.url.split("/", 5)[5]))
        kind = "text/css" if source.suffix == ".css" else "text/javascript"
        body = UNKNOWN.sub(r"no-\g<0>", source.read_text())
        if source.name == "site.css":
            body = NO_POPOVERS + body
        route.fulfill(content_type=kind, body=body)

    def open_page(width):
        page = new_page(width, expected_errors=["too old for the board"])
        page.add_init_script(AS_SAFARI_15_4 + AS_SAFARI_15_0)
        page.route(re.compile(r"/static/.*\.(css|js)"), misspell)
        return page

    return open_page


def sit_down(page, server):
    """As `stage`, which would wait for the board to start."""
    game = stage(server, [])
    cookie = {"name": "sessionid", "value": session_at(server, game), "url": server.url}
    page.context.add_cookies([cookie])
    page.goto(f"/games/{game}/")
    return game


def assert_the_board_can_be_read(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        width = page.viewport_size["width"]
        page.screenshot(path=f"{folder}/old-{name}-{width}.png", full_page=True, caret="initial")
    assert page.locator('.hex[data-hex="G6"]').bounding_box()["width"] > 25
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_board_plays_without_what_came_after_safari_15_4(new_page, server):
    red, blue = pages = [new_page(width=390, has_touch=True, is_mobile=True), new_page()]
    for page in pages:
        page.add_init_script(AS_SAFARI_15_4)
    stage(server, pages, "state.step == 'launch'")
    play(pages, until=lambda now: now["step"] == "move")

    red.evaluate("addEventListener('table:tapped', (t) => (window.tapped = t.detail.hex), true)")
    x, y, meant = red.evaluate(
        """() => {
          for (const hex of document.querySelectorAll(".hex.can-pick")) {
            const box = hex.getBoundingClientRect();
            const [x, y] = [box.right + 2, box.y + box.height / 2];
            if (!document.elementFromPoint(x, y).matches("[role]")) return [x, y, hex.dataset.hex];
          }
        }"""
    )
    red.touchscreen.tap(x, y)
    settle(red)
    assert red.evaluate("window.tapped") == meant
    expect(red.locator(".costs > [data-cost='3']").first).to_be_attached()

    blue.locator('label:has([value="more"])').click()
    expect(blue.get_by_role("button", name="Yes, resign")).to_be_hidden()
    blue.get_by_role("button", name="Resign…").click()
    blue.get_by_role("button", name="Play on").click()
    expect(blue.locator("#resigning")).to_be_hidden()
    expect(blue.locator("#not-started:visible")).to_have_count(0)


def test_a_board_whose_script_is_lost_says_so_and_is_played_in_words(new_page, server):
    page = new_page(expected_errors=["ERR_FAILED"])
    page.route("**/board/queue.js", lambda route: route.abort())
    sit_down(page, server)
    seq = glance(page)["seq"]
    expect(page.get_by_text("The board could not start")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).click()
    wait_for_seq(page, seq + 1)


@pytest.mark.parametrize("width", [390, 1440])
def test_too_old_a_browser_plays_by_forms_and_has_the_log_chat_and_menu(old_page, server, width):
    page = old_page(width)
    game = sit_down(page, server)
    seq = glance(page)["seq"]
    expect(page.get_by_text("The board could not start")).to_be_visible()
    assert_the_board_can_be_read(page, "game")
    page.get_by_role("button", name="Play", exact=True).click()
    wait_for_seq(page, seq + 1)

    seq = play_on(server, game, "state.seat == 1")
    page.locator("#not-started").get_by_role("link", name="Refresh the board").click()
    wait_for_seq(page, seq)
    expect(page.locator("#log li").last).to_be_visible()
    expect(page.locator("#chat-form")).to_be_visible()
    expect(page.get_by_role("link", name="Watch the replay")).to_be_hidden()
    page.get_by_role("button", name="Resign…").click()
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.locator("#ending h2")).to_be_visible()
    expect(page.locator("#not-started")).to_be_hidden()

    page.get_by_role("link", name="Watch the replay").click()
    page.locator("#at").fill("1")
    page.get_by_role("button", name="Go", exact=True).click()
    expect(page.locator("#counter")).to_have_text("1")
    page.get_by_role("link", name="Next action").click()
    expect(page.locator("#counter")).to_have_text("2")
    assert_the_board_can_be_read(page, "replay")


def test_too_old_a_browser_takes_a_lesson_by_forms(old_page):
    page = old_page(390)
    page.goto("/learn/survive/")
    expect(page.get_by_text("The board could not start")).to_be_visible()
    assert_the_board_can_be_read(page, "lesson")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#played")).not_to_have_value("")


def test_too_old_a_browser_plans_a_set_up(old_page, server):
    page = old_page(390)
    sit_down(page, server)
    page.get_by_role("link", name="Plan my set-up").click()
    free = page.locator(".hex.open:not(.wished)").first.get_attribute("data-hex")
    assert_the_board_can_be_read(page, "plan")
    page.locator(f'.hex[data-hex="{free}"]').click()
    expect(page.locator("#target-0")).to_have_value(free)


def test_too_old_a_browser_is_shown_every_setting_of_a_new_game(old_page):
    page = old_page(390)
    sign_up(page, "ada")
    page.goto("/lobbies/new/")
    page.get_by_text("Seats, options, clock and more").click()
    expect(page.locator(".game-setup:visible")).to_have_count(2)
    expect(page.locator("[data-pace]:not(:visible), .custom-clock:not(:visible)")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("width", [320, 1440])
def test_without_popovers_the_header_shows_the_links_of_its_menu(old_page, server, width):
    page = old_page(width)
    sit_down(page, server)
    header = page.locator(".site-header")
    expect(header.get_by_role("button", name="Menu")).to_be_hidden()
    expect(header.get_by_role("link", name="Tournaments")).to_be_visible()
    assert_the_board_can_be_read(page, "header")
