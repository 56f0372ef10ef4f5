import re

from playwright.sync_api import expect

from tests.browser.staging import stage

ON_THE_GAME = """
from games.clocks import halts
from games.core.models import Actor, Game
from tests.tables import make_any_move

game = Game.objects.get()
"""


def expect_waiting(page, count):
    expect(page).to_have_title(re.compile(rf"^\({count}\) [^(]" if count else r"^[^(]"))
    icon = f"icon-{count}.svg$" if count else "favicon.svg$"
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile(icon))
    expect(page.locator("[data-count=waiting]")).to_be_visible(visible=bool(count))


def test_the_counts_follow_the_turn_on_any_page_and_after_being_offline(new_page, server):
    red, blue = new_page(), new_page(width=390, expected_errors=["ERR_INTERNET_DISCONNECTED"])
    stage(server, [red, blue])
    blue.goto("/rules/")
    expect_waiting(red, 1)
    expect_waiting(blue, 0)
    server.shell(ON_THE_GAME + "make_any_move(game)")
    expect_waiting(red, 0)
    expect_waiting(blue, 1)
    blue.context.set_offline(True)
    server.shell(ON_THE_GAME + "make_any_move(game)")
    blue.context.set_offline(False)
    expect_waiting(red, 1)
    expect_waiting(blue, 0)


def test_news_shows_as_it_arrives_unless_the_page_is_its_game(new_page, server):
    red, blue = new_page(), new_page(width=390)
    game = stage(server, [red, blue], name="Reef")
    expect(blue.locator("[data-count=unread]")).to_be_hidden()
    blue.goto("/rules/")
    server.shell(ON_THE_GAME + "halts.pause(game.pk, Actor.ADMIN)")
    expect(blue.locator("[data-count=unread] b")).to_have_text("1")
    expect(blue.get_by_role("link", name="Reef is paused")).to_have_attribute(
        "href", f"/games/{game}/"
    )
    expect(red.locator("#bar")).to_contain_text(re.compile("paused", re.IGNORECASE))
    expect(red.locator("[data-count=unread]")).to_be_hidden()
    expect(red.locator(".toast")).to_have_count(0)
