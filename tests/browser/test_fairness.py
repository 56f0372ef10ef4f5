from playwright.sync_api import expect

from tests.browser.lobbies import BOARD_URL

CHANGE = "from games.core.models import *; {}.objects.update({})"


def play_now(page):
    page.get_by_role("button", name="Play now").click()
    page.wait_for_url(BOARD_URL)
    page.goto(page.url + "fairness/")


def verdict(page):
    return page.locator("#own-check .banner:visible")


def test_the_browser_holds_the_fairness_page_to_what_it_saw_and_sent(new_page, server):
    page = new_page(width=390)
    page.goto("/")
    page.get_by_text("Fair draw").click()
    commitment, seed = page.locator(".commitment code").all_inner_texts()
    ticket = page.locator("[name=ticket]").first.input_value()
    play_now(page)
    expect(page.locator("#commitment")).to_have_text(commitment)
    expect(page.locator("#own-seed")).to_have_text(seed)
    expect(verdict(page)).to_contain_text("is the one that this browser saw")

    elsewhere = new_page()
    elsewhere.context.add_cookies(page.context.cookies())
    elsewhere.goto(page.url)
    expect(verdict(elsewhere)).to_contain_text("remembers no seed")

    elsewhere.goto("/")
    elsewhere.locator("[name=ticket]").evaluate("(field, spent) => field.value = spent", ticket)
    elsewhere.get_by_role("button", name="Play Survive now").click()
    elsewhere.wait_for_url(BOARD_URL)
    elsewhere.goto(elsewhere.url + "fairness/")
    expect(verdict(elsewhere)).to_contain_text("old or already used")

    for change, alarm in [
        (CHANGE.format("Game", "secret='0' * 64"), "The secret has been changed"),
        (CHANGE.format("Seat", "seed='0' * 32"), "not the one that this browser sent"),
    ]:
        server.shell(change)
        page.reload()
        expect(verdict(page)).to_contain_text(alarm)
