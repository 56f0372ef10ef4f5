from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.lobbies import BOARD_URL, join, open_lobby, start
from tests.browser.staging import stage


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


def test_a_seated_player_sees_new_terms_arrive_and_the_host_waits_for_them(new_page):
    ada, bo = new_page(), new_page(390)
    sign_up(ada, "ada")
    join(bo, open_lobby(ada), "bo")
    ada.get_by_role("link", name="Edit").click()
    ada.locator("[name=ruleset][value=escape]").check()
    ada.locator("[name=pace][value=live]").check()
    ada.get_by_role("button", name="Save changes").click()
    expect(ada.locator("#start")).to_be_disabled()
    expect(bo.get_by_text("(before: 3 days a turn)")).to_be_visible()
    bo.get_by_role("button", name="Agree and stay").click()
    start(ada)
    bo.wait_for_url(BOARD_URL)


def test_the_rematch_button_becomes_an_offer_and_accepting_sends_the_seed_shown(new_page, server):
    ada, bo = new_page(), new_page(390)
    game = stage(server, [ada, bo])
    server.shell(
        "from games.core import play; from games.core.models import Seat\n"
        f"play.resign({game}, Seat.objects.first().user)"
    )
    expect(bo.get_by_role("button", name="Rematch")).to_be_visible()
    ada.get_by_role("button", name="Rematch").click()
    expect(ada.get_by_role("button", name="Free the seat")).to_be_visible()
    expect(bo.locator("#rematch")).to_contain_text("wants a rematch.")
    expect(bo.locator(".toast")).to_contain_text("offers a rematch")
    seed = bo.locator("#rematch [data-seed-for] code")
    expect(seed).not_to_be_empty()
    shown = seed.text_content()
    bo.get_by_role("button", name="Accept").click()
    bo.get_by_text("Fair draw", exact=True).click()
    expect(bo.get_by_text(f"Your seed: {shown}")).to_be_visible()
    assert shown in bo.evaluate("localStorage.draws")
    start(ada)
    bo.wait_for_url(BOARD_URL)
