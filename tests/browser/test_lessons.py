from playwright.sync_api import expect

from tests.browser.boards import press, settle, tap


def open_exercise(page, link):
    page.get_by_role("link", name=link).click()
    page.wait_for_load_state()
    expect(page.locator("#controls .hint")).to_be_attached()


def test_a_visitor_learns_by_taps_and_keys_and_goes_on_to_a_game(new_page):
    page = new_page()
    page.goto("/learn/survive/")

    press(page, "done")
    expect(page.locator(".verdict.missed")).to_contain_text("not aboard")
    open_exercise(page, "Try again")

    tap(page, "F4")
    tap(page, "E4")
    tap(page, "E4")
    # The far hexes are asked for again, from where the explorer now stands.
    expect(page.locator('.hex[data-hex="E6"]')).to_have_attribute("role", "button")
    page.locator('.hex[data-hex="D4"]').press("Enter")
    settle(page)
    expect(page.locator(".verdict.met")).to_contain_text("dry feet")
    expect(page.get_by_role("link", name="Next")).to_be_focused()

    page.goto("/learn/survive/9/")
    page.get_by_text("Play in words", exact=True).click()
    for action in ("land red1", "sink G5"):
        page.get_by_label("Your legal actions").select_option(action)
        page.get_by_role("button", name="Play", exact=True).click()
        settle(page)
    expect(page.locator("#ending")).to_contain_text("You win!")

    page.get_by_role("button", name="Play now").click()
    page.wait_for_url("**/games/*/")
