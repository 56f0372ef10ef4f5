import random

from playwright.sync_api import expect

from tests.browser.boards import glance, make_an_action
from tests.browser.staging import stage

REVIEWING = 120_000
"""It runs at a low priority, beside the other tests."""
RESIGN = """
from games.core import play
from games.core.models import Game
play.resign({game}, Game.objects.get(pk={game}).host)
"""


def test_a_loser_reads_the_review_tries_a_turn_again_and_plays_on(server, new_page):
    page = new_page(390, reduced_motion="reduce")
    game = stage(server, [page], until="state.turn == 5")
    server.shell(RESIGN.format(game=game))
    page.locator(".afterwards").get_by_role("button", name="Review this game").click()
    costliest = page.locator(".costly").first
    expect(costliest).to_contain_text("The better way", timeout=REVIEWING)
    expect(page.locator(".chances polyline")).to_have_count(2)

    costliest.get_by_role("link", name="Show in the replay").click()
    expect(page.locator(".board .sketch")).to_be_attached()
    expect(page.locator("#coach-note")).to_contain_text("points")
    page.get_by_role("link", name="Next action").click()
    expect(page.locator(".board .sketch")).not_to_be_attached()

    costliest.get_by_role("link", name="again").click()
    expect(page.locator("#controls .hint")).to_be_attached()
    rng = random.Random(1)
    while glance(page)["mine"]:
        make_an_action(page, rng)
    expect(page.locator(".verdict")).to_contain_text("This try costs", timeout=REVIEWING)

    page.get_by_text("Play on from this turn against bots").click()
    page.get_by_label("Bots").select_option("hard")
    page.get_by_role("button", name="Play on", exact=True).click()
    expect(page.locator(".seats")).to_contain_text("hard bot")
    expect(page.locator("#controls .hint")).to_be_attached()
    make_an_action(page, rng)


def test_a_hint_is_drawn_on_the_board_and_follows_the_turn(server, new_page):
    page = new_page(reduced_motion="reduce")
    stage(server, [page], until="state.turn == 5")
    page.get_by_text("Help", exact=True).click()
    page.locator("#ask-hint").click()
    expect(page.locator(".board .sketch")).to_be_attached(timeout=REVIEWING)
    with page.expect_response(lambda response: "hinted=5" in response.url):
        make_an_action(page, random.Random(1))
    expect(page.locator("#hint li").first).to_be_visible()


def test_the_expert_is_seen_to_think_until_a_hint_comes(server, new_page):
    page, held = new_page(reduced_motion="reduce"), []
    stage(server, [page])
    page.get_by_text("Help", exact=True).click()
    page.route("**/*hint=1*", lambda route: held.append(route))
    thinking = page.get_by_text("The expert is thinking…")
    expect(page.locator("#ask-hint")).to_be_visible()
    expect(thinking).to_be_hidden()
    with page.expect_request("**/*hint=1*"):
        page.locator("#ask-hint").click()
    expect(thinking).to_be_visible()
    held[0].continue_()
    expect(page.locator("#hint")).to_be_visible(timeout=REVIEWING)
    expect(thinking).to_be_hidden()
