from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD
from tests.browser.accounts import sign_up


def test_a_newcomer_signs_up_changes_name_and_comes_back_after_a_restart(server, new_page):
    page = new_page(width=390, expected_errors=["/ws/inbox/"])
    page.goto("/accounts/")
    page.get_by_role("link", name="Create an account").click()
    page.wait_for_url("**/signup/**")
    sign_up(page, "Zoë")
    expect(page).to_have_url("/accounts/")

    server.kill()
    server.start()
    page.get_by_label("Name", exact=True).fill("W" * 24)
    page.get_by_role("button", name="Change name").click()
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text(
        "Your name has been changed"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("button", name="Sign out").click()
    page.get_by_role("navigation").get_by_role("link", name="Sign in").click()
    page.get_by_label("Name", exact=True).fill(" " + "w" * 24)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("link", name="Account: " + "W" * 24)).to_be_visible()


def test_htmx_posts_with_the_csrf_token_and_an_inline_script_does_not_run(new_page):
    page = new_page(expected_errors=["Content Security Policy"])
    page.goto("/accounts/signup/?next=/accounts/")
    sign_up(page, "ada")
    with page.expect_response("**/accounts/name/") as posted:
        page.evaluate("htmx.ajax('POST', '/accounts/name/', {source: 'main', swap: 'none'})")
    assert posted.value.status == 200

    page.evaluate("""() => document.body.append(
        Object.assign(document.createElement("script"), {text: "window.ran = true"}))""")
    assert page.evaluate("window.ran") is None
