"""Getting to a table: a grandparent with a link, a host, and members alone in the evening."""

from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.lobbies import BOARD_URL, add_bot, start


def test_a_grandparent_sits_down_with_a_name_and_signs_up_later(new_page):
    ada, gran = new_page(390), new_page(390)
    sign_up(ada, "ada")
    ada.get_by_role("link", name="Play", exact=True).click()
    expect(ada.get_by_role("button", name="Open the lobby")).to_be_in_viewport()
    ada.get_by_role("button", name="Open the lobby").click()
    link = ada.get_by_label("Invite link").input_value()
    gran.goto(link)
    gran.get_by_label("Your name").fill("Gran")
    add_bot(ada, "easy")
    expect(gran.locator(".lobby-seats")).to_contain_text("Easy bot")
    gran.get_by_role("button", name="Take a seat").dblclick()
    expect(gran.get_by_text("You have a seat")).to_be_visible()
    expect(ada.locator(".sitter-name")).to_have_text(["ada", "Easy bot", "Gran (guest)"])
    start(ada)
    gran.wait_for_url(BOARD_URL)
    gran.goto(link)
    gran.get_by_role("link", name="Sign up to keep this game").click()
    expect(gran.get_by_label("Name", exact=True)).to_have_value("Gran")
    sign_up(gran, "Gran")
    gran.wait_for_url(BOARD_URL)


def test_a_preset_is_chosen_and_remembered_with_or_without_scripts(new_page):
    for name, scripts in [("ada", True), ("bo", False)]:
        page = new_page(java_script_enabled=scripts)
        sign_up(page, name)
        page.goto("/lobbies/new/")
        page.locator("[name=ruleset][value=escape]").check()
        page.get_by_role("button", name="Open table").click()
        expect(page.get_by_role("button", pressed=True)).to_contain_text("Open table")
        page.get_by_role("button", name="Open the lobby").click()
        expect(page.get_by_label("Invite link")).to_be_visible()
        page.goto("/lobbies/new/")
        last = page.get_by_role("button", name="My last table", pressed=True)
        expect(last).to_contain_text("Escape · 4 seats · Live")


def test_two_members_find_each_other_and_both_say_that_they_are_there(new_page):
    ada, bo = new_page(), new_page(390)
    for page, name in [(ada, "ada"), (bo, "bo")]:
        sign_up(page, name)
    ada.get_by_role("link", name="Find me a game").click()
    ada.get_by_role("button", name="Look for players").click()
    ada.get_by_role("link", name="My games").click()
    bo.get_by_role("link", name="1 is waiting").click()
    bo.get_by_role("button", name="Look for players").click()
    bo.get_by_role("button", name="I am here").click()
    expect(bo.get_by_text("Here so far: 1 of 2")).to_be_visible()
    ada.locator("#my-search", has_text="Are you there?").click()
    ada.get_by_role("button", name="I am here").click()
    for page in (ada, bo):
        page.wait_for_url(BOARD_URL)


def test_the_header_leads_to_the_members_on_a_phone_and_on_a_desk(new_page):
    page = new_page(320)
    sign_up(page, "ada")
    members = page.get_by_role("banner").get_by_role("link", name="Members")
    expect(members).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    members.click()
    page.wait_for_url("**/members/")
    page.set_viewport_size({"width": 1440, "height": 900})
    expect(members).to_be_visible()
    expect(page.get_by_role("button", name="Menu")).to_be_hidden()
