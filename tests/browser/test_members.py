"""A member alone in the evening looks for an opponent."""

import json

from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD
from tests.browser.fitting import misfits
from tests.browser.test_desk import signed_in

CLUB = """
from tests.accounts.factories import UserFactory
from tests.tables import rated_game

names = ["Ada", "Bo", "Cy", "Wolfeschlegelsteinhausen", "Zoë"]
people = [UserFactory(username=name) for name in names]
rated_game(*people[1:], is_public=True)
rated_game(people[4], people[0], ruleset="escape")
print(people[4].pk)
"""


def test_a_member_finds_who_is_around_and_challenges_them(server, new_page):
    zoes_id = json.loads(server.shell(CLUB))
    zoe = signed_in(new_page(), "Zoë", "/accounts/")
    ada = signed_in(new_page(390), "Ada", "/members/")
    rows = ada.locator(".roll li")

    def hide(is_hiding):
        zoe.get_by_label("Hide that I am around").set_checked(is_hiding)
        zoe.get_by_role("button", name="Save this choice").click()
        expect(zoe.get_by_text("see when you are around.").first).to_be_visible()

    hide(True)
    ada.reload()
    expect(rows.last).to_contain_text("Zoë")
    expect(rows.last).not_to_contain_text("Around")
    hide(False)
    ada.reload()
    expect(rows.filter(has_text="Zoë")).to_contain_text("Around")
    expect(rows.last).to_contain_text("Wolf")

    ada.get_by_label("Part of a name").fill("ZOE")
    ada.keyboard.press("Enter")
    expect(rows).to_have_count(1)
    ada.get_by_role("link", name="Challenge Zoë").click()
    ada.wait_for_url(f"**?challenge={zoes_id}")
    expect(ada.get_by_role("heading", level=1)).to_contain_text("Zoë")


def test_the_longest_name_fits_with_a_bots_label(server, new_page):
    server.shell(CLUB)
    page = signed_in(new_page(390), "Wolfeschlegelsteinhausen", "/accounts/bot/")
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Make this a bot account").click()
    expect(page.get_by_text("Others now see you as")).to_be_visible()
    found = []
    for address in ["/accounts/bot/", "/members/", "/players/"]:
        page.goto(address)
        found += misfits(page, address)
    page.get_by_role("link", name="This season").click()
    expect(page.get_by_role("row", name="Wolfeschlegelsteinhausen (bot)")).to_contain_text("-20")
    found += misfits(page, "season")
    page.get_by_role("link", name="Wolfeschlegelsteinhausen (bot)").click()
    assert found + misfits(page, "profile") == []
