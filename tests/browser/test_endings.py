"""The last moves of a game. test_whole_games.py clicks all the way there."""

from playwright.sync_api import expect

from tests.browser.boards import (
    DROPPED,
    assert_all_show_the_stored_board,
    glance,
    play,
    wait_for_seq,
)
from tests.browser.staging import stage

NEAR_THE_END = "state.turn == 32"


def test_a_game_is_played_out_across_a_lost_connection_and_a_restart(new_page, server):
    options = {"expected_errors": DROPPED, "reduced_motion": "reduce"}
    pages = [new_page(**options), new_page(390, **options)]
    stage(server, pages, NEAR_THE_END)
    mover, sleeper = pages if glance(pages[0])["mine"] else reversed(pages)

    sleeper.context.set_offline(True)
    expect(sleeper.get_by_text("Offline")).to_be_visible()
    missed = glance(mover)["seq"]
    play([mover], until=lambda now: now["seq"] > missed)
    sleeper.context.set_offline(False)
    wait_for_seq(sleeper, glance(mover)["seq"])

    server.kill()
    expect(mover.get_by_text("Offline")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.get_by_text("Offline")).to_be_hidden()

    play(pages)
    for page in pages:
        expect(page.locator("#bar")).to_contain_text("The volcano has erupted.")
        expect(page.locator("#ending .coin")).to_have_count(20)
    assert_all_show_the_stored_board(pages)
