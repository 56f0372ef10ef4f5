"""Two taps, where the browser drops the first request for the second."""

import time

import pytest
from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD
from tests.browser.staging import stage


def tap_twice(page, button):
    """Through DevTools, since Playwright would wait for the first tap's page."""
    button.scroll_into_view_if_needed()
    box, mouse = button.bounding_box(), page.context.new_cdp_session(page)
    at = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    for _ in range(2):
        with page.expect_request(lambda request: request.method == "POST"):
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, **at})
        time.sleep(0.12)


# Hashing the password at its full cost keeps the first request busy until the second comes.
@pytest.mark.own_server(DJANGO_SETTINGS_MODULE="atlantis_site.settings")
@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_guest_who_taps_sign_up_twice_gets_the_account_and_keeps_the_game(new_page, has_scripts):
    page = new_page(width=390, java_script_enabled=has_scripts)
    page.goto("/")
    page.get_by_role("button", name="Play now").click()
    page.get_by_role("link", name="Sign up to keep this game").click()
    page.get_by_label("Name", exact=True).fill("ada")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    tap_twice(page, page.get_by_role("button", name="Sign up"))
    expect(page.get_by_role("link", name="Account: ada")).to_be_visible()
    expect(page).to_have_url("/games/1/")


def test_a_line_said_twice_is_said_twice_and_one_that_is_lost_says_so(new_page, server):
    page = new_page(expected_errors=["ERR_", "WebSocket", "[object Event]"])
    stage(server, [page])
    page.locator("label", has_text="Chat").click()
    field = page.get_by_label("Say something")
    for count in (1, 2):
        field.fill("yes")
        field.press("Enter")
        expect(page.locator("#chat-lines li")).to_have_count(count)
        expect(field).to_be_empty()
    page.context.set_offline(True)
    field.fill("anyone?")
    field.press("Enter")
    expect(page.get_by_text("That line did not arrive")).to_be_visible()
    expect(field).to_have_value("anyone?")


@pytest.mark.parametrize("device", ["finger", "mouse"])
def test_a_second_tap_does_not_land_on_the_page_that_the_first_brought(new_page, device):
    page = new_page(width=390, has_touch=True)
    # Time stands still, so that the second tap is early however slowly the page loads.
    page.clock.set_fixed_time(0)
    page.goto("/")
    box = page.locator(".site-header").get_by_role("link", name="Sign up").bounding_box()
    at = (box["x"] + 20, box["y"] + 20)

    def tap(count):
        if device == "finger":
            return page.touchscreen.tap(*at)
        page.mouse.move(*at)
        page.mouse.down(click_count=count)
        return page.mouse.up(click_count=count)

    tap(1)
    page.wait_for_url("**/signup/**")
    page.evaluate("document.addEventListener('click', () => (window.hasLanded = true))")
    tap(2)
    assert not page.evaluate("window.hasLanded")
    page.clock.set_fixed_time(5)
    with page.expect_request("**/signup/**"):
        tap(1)
