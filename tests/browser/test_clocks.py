from playwright.sync_api import expect

from tests.browser import lobbies
from tests.browser.accounts import sign_up
from tests.browser.staging import stage


def test_a_live_table_ticks_pauses_by_agreement_and_goes_on(new_page):
    ada, bo = new_page(), new_page(390)
    sign_up(ada, "ada")
    ada.goto("/lobbies/new/")
    ada.locator("[name=pace][value=live]").check()
    ada.get_by_label("Each player has").select_option("custom")
    ada.get_by_label("Minutes for the game").fill("9")
    ada.get_by_role("button", name="Open the lobby").click()
    lobbies.join(bo, ada.get_by_label("Invite link").input_value(), "bo")
    lobbies.start(ada)
    bo.wait_for_url(lobbies.BOARD_URL)

    running = bo.locator(".clock-faces .running [role=timer]")
    expect(running).to_contain_text("8:")
    expect(running).not_to_have_text(running.inner_text())

    last, zoom = (
        bo.locator(".clock-faces li").last.bounding_box(),
        bo.locator("#zoom").bounding_box(),
    )
    assert last["x"] + last["width"] <= zoom["x"]

    ada.get_by_text("More", exact=True).click()
    ada.get_by_role("heading", name="Clock and seats").evaluate("title => title.scrollIntoView()")
    ada.get_by_role("button", name="Ask for a pause").click()
    bo.get_by_role("button", name="Agree", exact=True).click()
    expect(running).to_have_count(0)
    ada.get_by_role("button", name="Resume").click()
    expect(running).to_contain_text("8:")
