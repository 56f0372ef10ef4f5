from playwright.sync_api import expect

from tests.browser.accounts import sign_up


def test_a_visitor_plays_at_once_and_keeps_the_game_by_signing_up(new_page):
    page = new_page(width=390)
    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    expect(page.get_by_text("kept for 90 days")).to_be_visible()
    expect(page.get_by_text("Normal bot").first).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    board = page.url

    page.get_by_role("link", name="Sign up to keep this game").click()
    page.wait_for_url("**/signup/**")
    sign_up(page, "ada")
    expect(page).to_have_url(board)
    expect(page.get_by_text("Normal bot").first).to_be_attached()


def test_a_new_token_works_and_the_reference_page_asks_no_other_site(server, new_page):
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
    expect(page.get_by_role("heading", name="GET /api/v1/games", exact=True)).to_be_visible()
    assert all(url.startswith(server.url) for url in asked)
    answer = page.request.get("/api/v1/games", headers={"Authorization": f"Bearer {token}"})
    assert answer.json() == {"games": [], "next_before": None}
