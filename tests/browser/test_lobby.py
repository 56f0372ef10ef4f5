import re

from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.lobbies import BOARD_URL, add_bot, join, open_lobby, start


def seats(page):
    return page.locator(".lobby-seats")


def test_friends_meet_by_link_and_are_all_taken_to_the_board(new_page):
    ada, bo = new_page(), new_page(390)
    sign_up(ada, "ada")
    link = open_lobby(ada, seats=4, options=["open_values"])
    copy = ada.get_by_role("button", name="Copy").element_handle()
    with bo.expect_request("**/join/") as joining:
        join(bo, link, "bo")
    expect(seats(ada)).to_contain_text("bo")
    assert copy.is_visible(), "A redraw replaced the button, and would take its “Copied” too"
    add_bot(ada, "easy")
    expect(seats(bo)).to_contain_text("Easy bot")
    with ada.expect_request("**/start/") as starting:
        start(ada)
    bo.wait_for_url(BOARD_URL)
    seeds = {sent.value.post_data_json["seed"] for sent in (joining, starting)}
    assert [bool(re.fullmatch("[0-9a-f]{32}", seed)) for seed in seeds] == [True, True]


def test_lists_update_themselves_and_a_removed_player_is_told(new_page):
    ada, bo = new_page(), new_page()
    sign_up(bo, "bo")
    expect(bo.get_by_text("Calm seas")).to_be_visible()
    sign_up(ada, "ada")
    open_lobby(ada, ruleset="escape", public=True)
    ada.get_by_text("Cancel the lobby…").click()
    bo.get_by_role("link", name="ada’s table").click()
    bo.get_by_role("button", name="Take a seat").click()
    expect(seats(ada)).to_contain_text("bo")
    expect(ada.get_by_role("button", name="Yes, cancel it")).to_be_visible()
    ada.get_by_role("button", name="Remove bo").click()
    expect(bo.get_by_text("The host has removed you")).to_be_visible()


def test_a_lobby_catches_up_after_the_server_restarts(new_page, server):
    ada = new_page(expected_errors=["ERR_CONNECTION", "WebSocket", "htmx:"])
    sign_up(ada, "ada")
    link = open_lobby(ada)
    server.kill()
    expect(ada.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    join(new_page(), link, "bo")
    expect(seats(ada)).to_contain_text("bo")
    expect(ada.get_by_text("Reconnecting")).to_be_hidden()


def test_the_link_is_copied_without_the_clipboard_api_as_on_plain_http(new_page):
    ada = new_page()
    ada.add_init_script("delete Navigator.prototype.clipboard")
    sign_up(ada, "ada")
    link = open_lobby(ada)
    ada.get_by_role("button", name="Copy").click()
    expect(ada.get_by_role("button", name="Copied")).to_be_visible()
    ada.get_by_role("link", name="Edit").click()
    name = ada.get_by_label("Name of the table")
    name.clear()
    name.press("ControlOrMeta+v")
    expect(name).to_have_value(link[:60])


def test_a_table_is_set_up_and_started_with_or_without_scripts(new_page):
    for name, scripts in [("ada", True), ("bo", False)]:
        page = new_page(java_script_enabled=scripts)
        sign_up(page, name)
        page.goto("/lobbies/new/")
        page.get_by_text("Seats, options, clock and more").click()
        page.get_by_label("Name of the table").fill("Friday")
        page.get_by_role("button", name="Duel").click()
        expect(page.get_by_label("Two colours each")).to_be_checked()
        page.get_by_label("Name of the table").press("Enter")
        expect(page.get_by_role("heading", name="Friday")).to_be_visible()
        expect(page.get_by_text("1 of 2 seats taken").last).to_be_visible()
        add_bot(page, "normal")
        start(page)
