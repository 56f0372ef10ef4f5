"""Whole games without a mouse, without sight of the board, and without JavaScript."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.boards import glance, settle
from tests.browser.staging import stage

pytestmark = [pytest.mark.thorough, pytest.mark.own_server(ATLANTIS_REQUESTS_A_MINUTE="0")]

AGAINST_A_BOT = {"ruleset": "escape", "options": ["short_game"], "players": 1, "bots": ["easy"]}
STILL = {"width": 390, "reduced_motion": "reduce"}
MINE_OR_OVER = "#bar:is([data-mine], [data-step=over])"


def my_decisions(page):
    """The page at a glance whenever it waits for me, until the game is over."""
    for _ in range(2000):
        settle(page)
        page.wait_for_function("(bar) => document.querySelector(bar)", arg=MINE_OR_OVER)
        settle(page)
        now = glance(page)
        assert now["banner"] == ""
        if now["step"] == "over":
            return
        yield now
    raise AssertionError("The game does not end.")


def press_until(page, key, selector):
    """Press a key until the focus is on what the selector names."""
    for _ in range(150):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}")


def test_a_whole_game_by_keyboard_alone(new_page, server):
    page, rng = new_page(**STILL), random.Random(1)
    stage(server, [page], **AGAINST_A_BOT)
    press_until(page, "Tab", "#viewport")
    for now in my_decisions(page):
        hexes = [] if now["asking"] else now["targets"] or now["picks"]
        if now["buttons"] and (not hexes or rng.random() < 0.4):
            press_until(page, "Tab", f'#controls [data-key="{rng.choice(now["buttons"])}"]')
        else:
            press_until(page, "Shift+Tab", "#viewport, .hex")
            press_until(page, "ArrowRight", f'[data-hex="{rng.choice(hexes[:4])}"]')
        page.keyboard.press("Enter")
    expect(page.locator("#ending h2")).to_contain_text("win")
    expect(page.locator("#log")).to_contain_text("Red")


def test_a_whole_game_in_words_with_its_events_announced(new_page, server):
    page, rng = new_page(**STILL), random.Random(1)
    stage(server, [page], **AGAINST_A_BOT)
    page.get_by_role("log").evaluate(
        """(region) => {
          window.heard = [];
          const listen = () => heard.push(region.textContent);
          new MutationObserver(listen).observe(region, {childList: true});
        }"""
    )
    page.get_by_text("Play in words", exact=True).click()
    listed = page.get_by_label("Your legal actions")
    for count, _ in enumerate(my_decisions(page)):
        expect(page.locator("#board-words")).to_have_attribute("aria-busy", "false")
        actions = listed.evaluate("(list) => [...list.options].map(({value}) => value)")
        action = rng.choice([action for action in actions if action != "undo"])
        if count % 2:
            listed.select_option(action)
            page.get_by_role("button", name="Play", exact=True).press("Enter")
        else:
            page.get_by_label("Type an action").fill(action)
            page.keyboard.press("Enter")

    expect(page.locator("#ending h2")).to_contain_text("win")
    heard = " ".join(page.evaluate("heard"))
    page.goto(f"{page.url}log/")
    lines = page.locator(".log li").all_text_contents()
    assert len(lines) > 50
    assert [line for line in lines if line not in heard] == []


def test_a_whole_game_without_javascript(new_page, server):
    page, rng = new_page(java_script_enabled=False, **STILL), random.Random(1)
    stage(server, [page], **AGAINST_A_BOT)
    page.get_by_text("Play in words", exact=True).click()
    for _ in range(2000):
        if page.locator("#ending h2").count():
            break
        listed = page.get_by_label("Your legal actions")
        if page.locator("#bar[data-mine]").count():
            listed.select_option(index=rng.randrange(listed.locator("option").count()))
            onward = page.get_by_role("button", name="Play", exact=True)
        else:
            onward = page.get_by_role("link", name="Refresh the board")
        with page.expect_navigation():
            onward.press("Enter")
        assert not page.locator(".messages .error").count()
    expect(page.locator("#ending h2")).to_contain_text("win")
