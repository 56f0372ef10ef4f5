from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.lobbies import BOARD_URL, open_lobby, start


def test_a_friend_in_another_time_zone_is_invited_by_name(new_page):
    ada, bo = new_page(), new_page(390, timezone_id="Asia/Tokyo")
    sign_up(ada, "ada")
    sign_up(bo, "bo")
    open_lobby(ada)
    ada.get_by_label("Player to invite").fill("Bo")
    ada.keyboard.press("Enter")
    bo.get_by_role("button", name="Accept").click()
    expect(bo.get_by_text("You have a seat")).to_be_visible()
    start(ada)
    bo.wait_for_url(BOARD_URL)
    bo.goto("/accounts/")
    expect(bo.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
