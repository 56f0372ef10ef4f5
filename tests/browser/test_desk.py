"""“The site ate my ship”, from the report to its answer."""

import json

from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD

PLAY_UNTIL_A_WHALE_SINKS_A_SHIP = """
import json
from django.contrib.auth.models import Group
from games.engine.events import ShipSunk
from games.core import snapshots
from tests.accounts.factories import UserFactory
from tests.tables import play_until, start_game

UserFactory(username="mod", is_staff=True).groups.add(Group.objects.get(name="moderator"))
game = start_game(users=[UserFactory(username="ada"), UserFactory(username="bo")], seed=1)

def wrecks():
    game.refresh_from_db()
    events = [event for entry in snapshots.latest(game).recent[-1:] for event in entry.events]
    return [event for event in events if isinstance(event, ShipSunk) and event.cause == "whale"]

play_until(game, lambda state: wrecks(), seed=1)
print(json.dumps([game.pk, game.seq, wrecks()[0].hex]))
"""


def signed_in(page, name, address):
    page.goto(address)
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    return page


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_moderator_shows_a_player_what_ate_their_ship(server, new_page):
    game, seq, hex = json.loads(server.shell(PLAY_UNTIL_A_WHALE_SINKS_A_SHIP))
    wreck = f"The whale sinks the ship on {hex}."

    ada = signed_in(new_page(), "ada", f"/games/{game}/")
    ada.wait_for_url(f"**/games/{game}/")  # The menu moves when the scripts start.
    ada.get_by_text("More", exact=True).click()
    ada.get_by_role("link", name="Report this game").evaluate("link => link.scrollIntoView()")
    expect(ada.get_by_text("No admin has stepped in here")).to_be_visible()
    ada.get_by_role("link", name="Report this game").click()
    ada.get_by_label("What happened?").fill("The site ate my ship!")
    ada.get_by_role("button", name="Send the report").click()
    expect(ada.get_by_text("waiting", exact=True)).to_be_visible()

    desk = signed_in(new_page(390), "mod", "/admin/")
    desk.get_by_role("link", name="1 waits for an answer").click()
    desk.get_by_role("link", name="Report 1").click()
    expect(desk.get_by_text("The site ate my ship!")).to_be_visible()
    report = desk.url
    desk.get_by_role("link", name="Losses").click()
    expect(desk.get_by_text("Verified just now")).to_be_visible()
    expect(desk.get_by_text("Hidden until the game ends")).to_be_visible()
    assert fits(desk)
    desk.get_by_role("listitem").filter(has_text=wreck).get_by_role("link").click()
    desk.wait_for_url(f"**/games/{game}/replay/?*at={seq}*")
    expect(desk.get_by_text(wreck).first).to_be_visible()
    moment = desk.url

    desk.goto(report)
    desk.get_by_label("Answer").fill(f"A whale sank it, by the rules: {moment}")
    desk.get_by_role("button", name="Send the answer").click()
    expect(desk.get_by_text("0 reports")).to_be_visible()

    ada.reload()
    expect(ada.get_by_text("A whale sank it")).to_be_visible()
    ada.get_by_role("link", name=moment).click()
    expect(ada.get_by_text(wreck).first).to_be_visible()


A_TABLE_WITH_AN_ADMIN = """
from tests.accounts.factories import UserFactory
from tests.tables import start_game

UserFactory(username="root", is_staff=True, is_superuser=True)
users = [UserFactory(username="ada"), UserFactory(username="bo")]
print(start_game(users=users, name="Friday", seed=1).pk, users[0].pk)
"""


def test_a_suspension_reaches_the_pages_that_are_open(server, new_page):
    game, subject = server.shell(A_TABLE_WITH_AN_ADMIN).split()
    refused = ["403", "WebSocket"]
    board = signed_in(new_page(390, expected_errors=refused), "ada", f"/games/{game}/")
    expect(board.get_by_text("More", exact=True)).to_be_visible()
    home = signed_in(new_page(expected_errors=refused), "ada", "/inbox/")
    expect(home.get_by_role("heading", name="Inbox")).to_be_visible()

    desk = signed_in(new_page(390), "root", f"/admin/games/auditentry/suspend/{subject}/")
    expect(desk.get_by_role("listitem").filter(has_text="Friday")).to_contain_text("bot stands in")
    assert fits(desk)
    desk.get_by_label("Reason").fill("Insults in the chat")
    desk.get_by_role("button", name="Suspend the account").click()

    for page in (board, home):
        expect(page.get_by_text("Insults in the chat")).to_be_visible()
    assert fits(board)
    board.get_by_role("button", name="Sign out of this browser").click()
    expect(board.get_by_role("link", name="Sign in").first).to_be_visible()
