"""An organiser's way through a tournament, and a player's, with a wall that follows both."""

import json

import pytest
from playwright.sync_api import expect

PEOPLE = """
import json
from tests.accounts.factories import UserFactory
from tests.accounts.sessions import session_of

print(json.dumps([session_of(UserFactory(username=name)) for name in ("Olga", "Pia")]))
"""
ON_THE_TOURNAMENT = """
from accounts.models import User
from games.tournaments import entries
from games.tournaments.models import Tournament
from tests.accounts.factories import UserFactory
from tests.tournaments import clubs

tournament, pia = Tournament.objects.get(), User.objects.get(username="Pia")
"""
OTHERS_ENTER = """
for number in range(8):
    entries.join(tournament.pk, UserFactory(username=f"Member {number}"), tournament.invite)
"""
PIA_WINS = """
for table in clubs.sheet(tournament).unfinished:
    clubs.win(table, pia if pia in clubs.sitters(table) else None)
"""


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


@pytest.mark.parametrize("width", [390, 1440])
def test_an_evening_from_the_form_to_the_final_standings(new_page, server, width):
    olga, pia, wall = new_page(width), new_page(width), new_page()
    for page, session in zip((olga, pia), json.loads(server.shell(PEOPLE)), strict=True):
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])

    olga.goto("/tournaments/")
    press(olga, "Organise a tournament")
    olga.get_by_label("Name of the tournament").fill("Harbour cup")
    olga.get_by_label("Rounds", exact=True).fill("1")
    olga.get_by_label("Add a final table").check()
    olga.get_by_text("Time limit, breaks").click()
    olga.get_by_label("I begin each round myself").check()
    press(olga, "Open for entries")
    pia.goto(olga.get_by_label("Invite link").input_value())
    wall.goto(olga.get_by_role("link", name="Show on a wall").get_attribute("href"))
    pia.get_by_role("button", name="Enter the tournament").dblclick()
    expect(pia.get_by_text("You have entered.")).to_be_visible()
    expect(olga.get_by_role("heading", name="1 player")).to_be_visible()

    pia.goto("/")
    press(olga, "Open the check-in")
    expect(pia).to_have_title("(1) My games · Atlantis")
    pia.locator(".tournament-card", has_text="Check in").click()
    press(pia, "Check in")
    expect(olga.get_by_text("Checked in: 1")).to_be_visible()
    press(olga, "Start the first round")
    expect(olga.get_by_text("needs 4 players. Checked in so far: 1.")).to_be_visible()
    server.shell(ON_THE_TOURNAMENT + OTHERS_ENTER)
    press(olga, "Start the first round")
    expect(wall.get_by_text("Table 3")).to_have_count(3)

    expect(pia.locator("#viewport")).to_be_visible()
    press(olga, "Extend the round")
    olga.get_by_label("Time to add").fill("15")
    olga.get_by_label("Reason").fill("The pizza was late.")
    press(olga, "Extend the round")
    expect(pia.locator(".toast")).to_contain_text("Round 1 of Harbour cup has been extended")
    server.shell(ON_THE_TOURNAMENT + PIA_WINS)
    press(pia, "Back to the tournament")
    expect(pia.get_by_text("The pizza was late.")).to_be_visible()
    expect(wall.locator("li", has_text="Pia").locator(".points")).to_have_text("3")

    olga.locator("article", has_not_text="Pia").get_by_text("Correct the result").first.click()
    for place in olga.get_by_label("Place of").all():
        place.select_option("1")
    olga.get_by_label("Reason").fill("They agreed on a tie.")
    press(olga, "Save the correction")
    expect(pia.get_by_text("They agreed on a tie.").first).to_be_visible()
    press(olga, "Begin the next round")
    expect(pia.locator("#viewport")).to_be_visible()
    pia.go_back()
    expect(pia.get_by_role("link", name="Go to my table")).to_be_visible()
    server.shell(ON_THE_TOURNAMENT + PIA_WINS)
    for page in (olga, pia, wall):
        expect(page.get_by_text("Won by Pia.").first).to_be_visible()
    with olga.expect_download() as download:
        press(olga, "Download as CSV")
    assert download.value.path().read_text().splitlines()[1].startswith('"1","Pia","3.0"')


def test_a_wall_turns_its_own_pages(new_page, server):
    link = server.shell(
        "from tests.tournaments import clubs\n"
        "made = clubs.opened(30)\n"
        "print(f'{made.get_absolute_url()}wall/?invite={made.invite}')"
    )
    wall = new_page(width=390)
    wall.clock.install()
    wall.goto(link)
    first, last = wall.get_by_role("listitem").first, wall.get_by_role("listitem").last
    expect(last).not_to_be_in_viewport()
    wall.clock.run_for(12_000)
    expect(last).to_be_in_viewport()
    wall.clock.run_for(12_000)
    expect(first).to_be_in_viewport()
