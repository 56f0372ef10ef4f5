import re

from playwright.sync_api import expect

from tests.browser.conftest import sign_up


def test_a_visitor_plays_at_once_and_keeps_the_game_by_signing_up(new_page):
    page = new_page(width=390)
    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    expect(page.get_by_text("deleted after 7 days")).to_be_visible()
    expect(page.get_by_text("Normal bot").first).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    board = page.url

    page.get_by_role("link", name="Sign up to keep this game").click()
    page.wait_for_url("**/signup/**")
    sign_up(page, "ada")
    expect(page).to_have_url(board)
    expect(page.get_by_text("Normal bot").first).to_be_attached()


def test_a_new_token_works_on_the_reference_page_which_asks_no_other_site(server, new_page):
    page = new_page()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    sign_up(page, "ada")
    page.goto("/accounts/")
    page.get_by_role("link", name="API tokens").click()
    page.get_by_label("Name", exact=True).fill("my bot")
    page.get_by_role("button", name="Make token").click()
    token = page.get_by_label("Your new token").input_value()

    page.get_by_role("link", name="Read the API reference").click()
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(token)
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".modal-ux").get_by_text("Close", exact=True).click()
    page.get_by_text("My games", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    with page.expect_response(re.compile("/api/v1/games")) as answer:
        page.get_by_role("button", name="Execute").click()
    assert answer.value.json() == {"games": [], "next_before": None}
    assert all(url.startswith((server.url, "data:")) for url in asked)
