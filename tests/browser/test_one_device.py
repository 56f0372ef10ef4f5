import json
import random

from playwright.sync_api import expect

from tests.browser.boards import glance, make_an_action, settle

STAGING = """
import json
from tests.accounts.sessions import session_of
from tests.one_device import about_to_keep_a_dolphin

game, sinking = about_to_keep_a_dolphin()
print(json.dumps([game.pk, session_of(game.host), sinking]))
"""
ESCAPE = """
import json
from tests.accounts.sessions import session_of
from tests.one_device import shared_game

game = shared_game("Bo", ruleset="escape")
print(json.dumps([game.pk, session_of(game.host)]))
"""
# What is in the page, seen or not, after each frame that is not the holder's.
WATCH = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  window.leftBehind = [];
  document.body.addEventListener("table:changed", ({ detail }) => detail.mine || leftBehind.push({
    text: document.getElementById("table").textContent,
    typed: all("input[name=action]").map((field) => field.value).join(""),
    parts: all("#hand button, .worth, #hint, #befell *, #plain-action").length,
  }));
}"""
KEPT = "You keep the tile: dolphin."


def test_nothing_of_a_seats_is_left_in_the_page_once_the_decision_has_passed(server, new_page):
    game, session, sinking = json.loads(server.shell(STAGING))
    page = new_page(390)
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    page.goto(f"/games/{game}/")
    page.get_by_role("link", name="I am Ada").click()
    page.get_by_text("Play in words", exact=True).click()
    page.locator("#typed-action").fill(sinking)
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text(KEPT)
    page.locator(".tab-strip").get_by_text("Help").click()
    page.get_by_role("button", name="What would the expert do?").click()
    expect(page.locator("#hint")).to_be_visible()
    # Neither is fetched afresh while it is out of sight.
    page.locator(".tab-strip").get_by_text("Log").click()
    page.get_by_text("Play in words", exact=True).click()

    page.evaluate(WATCH)
    rng = random.Random(0)
    while glance(page)["mine"]:
        make_an_action(page, rng)
        settle(page)
    expect(page.get_by_role("link", name="I am")).to_be_visible(timeout=60_000)
    left_behind = page.evaluate("leftBehind")
    assert len(left_behind) > 1
    for left in left_behind:
        assert KEPT not in left["text"]
        assert "Backs that you have not seen" not in left["text"]
        assert (left["typed"], left["parts"]) == ("", 0)
    assert "Ada keeps the tile." in left_behind[0]["text"]


def test_escape_is_set_up_in_two_taps_and_goes_round_with_no_curtain(server, new_page):
    game, session = json.loads(server.shell(ESCAPE))
    page = new_page(390, reduced_motion="reduce")
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    page.goto(f"/games/{game}/")
    page.get_by_role("link", name="Automatic set-up").click()
    page.get_by_role("button", name="Place their pieces").click()
    rng, you = random.Random(0), page.locator(".sitter:has([data-you])")
    expect(you).to_contain_text("Ada")
    for name in ("Ada", "Bo"):
        while name in you.inner_text():
            make_an_action(page, rng)
            settle(page)
    expect(you).to_contain_text("Ada")
    expect(page.locator("#curtain")).to_be_hidden()
