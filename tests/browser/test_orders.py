from playwright.sync_api import expect

from tests.browser import lobbies
from tests.browser.accounts import sign_up
from tests.browser.boards import tap


def test_a_set_up_is_planned_in_one_visit_and_then_help_and_tags_mark_the_board(new_page):
    page = new_page()
    sign_up(page, "ada")
    lobbies.open_lobby(page)
    lobbies.add_bot(page, "easy")
    lobbies.start(page)

    page.get_by_role("link", name="Plan my set-up").click()
    free = page.locator(".hex.open:not(.wished)").first.get_attribute("data-hex")
    page.locator(f'.hex[data-hex="{free}"]').click()
    expect(page.locator("#picked-1")).to_be_checked()
    page.locator("#down-0").click()
    expect(page.locator("#target-1")).to_have_value(free)
    page.get_by_role("button", name="Play this plan").click()
    expect(page.locator("#bar[data-mine][data-step=move]")).to_be_attached(timeout=60_000)

    page.locator("label:has([name=tab][value=help])").click()
    page.get_by_role("button", name="Tap a hex").click()
    tap(page, "G5")
    expect(page.locator(".hex.asked")).to_have_attribute("data-hex", "G5")
    expect(page.locator("[data-mark=asked]")).to_contain_text("next roll")
    page.get_by_role("button", name="What would the expert do?").click()
    expect(page.locator("#hint")).to_be_visible()

    page.locator("label:has([name=tab][value=more])").click()
    expect(page.locator(".hex.asked")).to_have_count(0)
    with page.expect_response("**part=tags"):
        page.get_by_text("Tags on explorers").click()
    page.get_by_label("Tag", exact=True).fill("6?")
    page.get_by_role("button", name="Tag it").click()
    expect(page.locator(".board .private-tag")).to_have_text("6?")
    page.reload()
    expect(page.locator(".board .private-tag")).to_have_text("6?")
