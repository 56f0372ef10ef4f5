from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.boards import DROPPED, drawn
from tests.history.games import RECORDS


def test_an_upload_is_scrubbed_offline_and_a_friend_is_sent_the_moment(new_page):
    page = new_page(expected_errors=DROPPED)
    page.add_init_script("delete Navigator.prototype.clipboard")  # As over plain HTTP.
    sign_up(page, "ada")
    page.goto("/games/import/")
    page.get_by_label("Game record").set_input_files(RECORDS / "survive-finished.json")
    page.get_by_role("button", name="Import").click()
    counter = page.locator("#counter")

    page.get_by_role("button", name="Play").click()
    expect(counter).not_to_have_text("0")
    page.context.set_offline(True)
    page.keyboard.press("End")
    expect(page.locator("#bar")).to_contain_text("Game over")
    line = page.locator("#story a", has_text="Turn 9:")
    line.click()
    at = int(line.get_attribute("data-at"))
    page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator("#story [aria-current]").last).to_contain_text("Turn 8:")
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(counter).to_have_text(str(at + 1))
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()

    friend = new_page(390, java_script_enabled=False)
    friend.goto(page.locator("#share-link").input_value())
    assert drawn(friend) == drawn(page)
    assert friend.locator(".seats").inner_html() == page.locator(".seats").inner_html()
    friend.get_by_role("link", name="An action back").click()
    expect(friend.locator("#counter")).to_have_text(str(at))

    page.context.set_offline(False)
    page.goto(f"{page.url.partition('?')[0]}?at={at}&play=1")
    page.wait_for_function(
        "(at) => document.getElementById('counter').textContent > at + 1", arg=at
    )
