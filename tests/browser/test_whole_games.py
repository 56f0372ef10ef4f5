"""Games played from sign-up onward by clicking, each seat in a browser of its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import lobbies
from tests.browser.accounts import sign_up
from tests.browser.boards import (
    DROPPED,
    assert_all_show_the_stored_board,
    glance,
    play,
    wait_for_seq,
)

pytestmark = pytest.mark.thorough

NAMES = ["ada", "bo", "cy", "di", "ed"]
# Without a graphics card, animation is most of what a game costs. One page of each game keeps it.
STILL = {"reduced_motion": "reduce"}


def seat_everyone(pages, **lobby):
    sign_up(pages[0], NAMES[0])
    invite = lobbies.open_lobby(pages[0], seats=len(pages), **lobby)
    for page, name in zip(pages[1:], NAMES[1:], strict=False):
        lobbies.join(page, invite, name)
    lobbies.start(pages[0])
    for page in pages:
        expect(page.locator("#controls .hint")).to_be_attached()


def test_two_friends_play_survive_to_the_volcano(new_page, server):
    desk, phone = pages = [
        new_page(expected_errors=DROPPED, **STILL),
        new_page(width=390, expected_errors=DROPPED, has_touch=True, is_mobile=True),
    ]
    seat_everyone(pages, asks_defences=True)

    play(pages, until=lambda now: now["seq"] >= 30)
    phone.reload()
    play(pages, until=lambda now: now["seq"] >= 60 and now["mine"])

    # The phone sleeps through a move of the other's.
    phone.context.set_offline(True)
    expect(phone.get_by_text("Offline")).to_be_visible()
    missed = glance(desk)["seq"]
    play([desk], until=lambda now: now["seq"] > missed)
    phone.context.set_offline(False)
    wait_for_seq(phone, glance(desk)["seq"])
    expect(phone.get_by_text("Offline")).to_be_hidden()
    play(pages, until=lambda now: now["seq"] >= 100)

    server.kill()
    expect(desk.get_by_text("Offline")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.get_by_text("Offline")).to_be_hidden()
    play(pages, until=lambda now: now["seq"] >= 130)
    assert_all_show_the_stored_board(pages)

    play(pages)
    for page in pages:
        expect(page.locator("#bar")).to_contain_text("The volcano has erupted.")
        expect(page.locator("#ending h2")).to_have_text(re.compile("win"))
        expect(page.locator("#ending .coin")).to_have_count(20)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_two_friends_play_escape_to_its_end(new_page):
    pages = [new_page(**STILL), new_page(width=390)]
    seat_everyone(pages, ruleset="escape")
    play(pages)
    for page in pages:
        expect(page.locator("#ending h2")).to_have_text(re.compile("win"))
        expect(page.locator("#ending .turned-up .icon")).to_have_count(24)
    assert_all_show_the_stored_board(pages)


def test_five_play_survive_through_set_up_and_a_round(new_page):
    pages = [new_page(width=390, **STILL) for _ in range(5)]
    seat_everyone(pages)
    play(pages, until=lambda now: now["step"] == "move")
    assert glance(pages[0])["seq"] == 5 * 8 + 8
    expect(pages[0].locator(".board [data-piece^=ship]")).to_have_count(8)
    sixth_turn = pages[0].locator("#log").get_by_text("Turn 6:")
    play(pages, until=lambda now: sixth_turn.count())
    assert glance(pages[0])["seat"] == 1
    assert_all_show_the_stored_board(pages)
