"""Getting a table together by clicking, for any browser test that needs one."""

import re

from playwright.sync_api import expect

from tests.browser.accounts import sign_up

BOARD_URL = re.compile(r"/games/\d+/$")


def open_lobby(page, *, ruleset="survive", seats=2, options=(), public=False, asks_defences=False):
    """Whoever is signed in on this page hosts it. Gives the invite link."""
    page.goto("/lobbies/new/")
    page.locator(f"[name=ruleset][value={ruleset}]").check()
    page.get_by_text("Seats, options, clock and more").click()
    page.locator(f"[name={ruleset}-size][value='{seats}']").check()
    for box in page.locator(f"[name={ruleset}-options]:checked").all()[::-1]:
        box.uncheck()
    for option in options:
        page.locator(f"[name={ruleset}-options][value={option}]").check()
    page.get_by_label("Public").set_checked(public)
    if asks_defences:
        page.locator("[name=asks_defences]").check()
    page.get_by_role("button", name="Open the lobby").click()
    return page.get_by_label("Invite link").input_value()


def join(page, invite_url, name):
    """A newcomer follows the link, signs up and takes a seat."""
    page.goto(invite_url)
    page.get_by_role("link", name="Sign up to join").click()
    page.wait_for_url("**/accounts/signup/**")
    sign_up(page, name)
    page.get_by_role("button", name="Take a seat").click()
    expect(page.get_by_text("You have a seat")).to_be_visible()


def add_bot(page, level):
    with page.expect_navigation():
        page.get_by_role("button", name=f"{level.title()} bot", exact=True).click()


def start(page):
    """On the host's page. The others' pages follow by themselves: wait for `BOARD_URL`."""
    page.get_by_role("button", name=re.compile("^Start")).click()
    page.wait_for_url(BOARD_URL)
