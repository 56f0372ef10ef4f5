from playwright.sync_api import expect

from tests.browser import lobbies
from tests.browser.accounts import sign_up
from tests.browser.staging import stage


def test_a_live_table_ticks_pauses_by_agreement_and_goes_on(new_page):
    ada, bo = new_page(), new_page(390)
    sign_up(ada, "ada")
    ada.goto("/lobbies/new/")
    ada.get_by_text("Seats, options, clock and more").click()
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
    assert last["x"] + last["width"] <= zoom["x"] or zoom["y"] + zoom["height"] <= last["y"]

    ada.get_by_text("More", exact=True).click()
    ada.get_by_role("heading", name="Clock and seats").evaluate("title => title.scrollIntoView()")
    ada.get_by_role("button", name="Ask for a pause").click()
    bo.get_by_role("button", name="Agree", exact=True).click()
    expect(running).to_have_count(0)
    ada.get_by_role("button", name="Resume").click()
    expect(running).to_contain_text("8:")


def on_server(server, game, code):
    server.shell(
        "from games.clocks import halts, seating, votes\n"
        "from games.core.models import Actor, Game\n"
        "from tests.tables import player\n"
        f"game = Game.objects.get(pk={game})\n{code}"
    )


def test_voting_keeps_the_page_and_a_refusal_is_shown(new_page, server):
    ada = new_page(390)
    game = stage(server, [ada], pace="days")
    ada.evaluate("window.isTheSamePage = true")
    on_server(server, game, "votes.agree(game.pk, player(game, 2), 'pause')")
    ada.get_by_role("button", name="Agree", exact=True).wait_for()
    ada.get_by_role("button", name="Agree", exact=True).click()
    resume = ada.get_by_role("button", name="Resume")
    expect(resume).to_be_visible()
    # The admin steps in while the press is on its way.
    ada.route(
        "**/clock/resume/",
        lambda route: (
            on_server(server, game, "halts.pause(game.pk, Actor.ADMIN)"),
            route.continue_(),
        ),
    )
    resume.click()
    expect(ada.locator("#clock-refusal")).to_contain_text("That must wait")
    expect(ada.locator("#clocks")).to_contain_text("Paused by an admin")
    assert ada.evaluate("window.isTheSamePage")


def test_a_live_clock_shows_no_time_while_the_page_is_offline(new_page, server):
    ada = new_page(expected_errors=["ERR_INTERNET_DISCONNECTED", "htmx:"])
    stage(server, [ada], pace="live")
    running = ada.locator(".clock-faces .running [role=timer]")
    ada.context.set_offline(True)
    expect(running).to_have_text("-:--")
    ada.context.set_offline(False)
    expect(running).to_contain_text("14:")


def test_an_open_board_turns_into_the_public_view_when_its_seat_is_taken(new_page, server):
    ada, bo = new_page(390), new_page()
    game = stage(server, [ada, bo], pace="days")
    bo.goto(f"/games/{game}/clock/")
    bo.get_by_text("Find a substitute for me").click()
    bo.get_by_role("button", name="Make a link").click()
    expect(bo.get_by_label("Link for a substitute")).to_be_visible()
    on_server(server, game, "seating.replace(game.pk, 1, None, Actor.ADMIN)")
    expect(ada.locator("#lost-seat")).to_contain_text("An admin gave your seat away.")
