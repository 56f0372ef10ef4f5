import pytest
from playwright.sync_api import expect

from tests.browser.boards import glance, play, press, tap, wait_for_seq
from tests.browser.test_whole_games import seat_everyone


@pytest.fixture
def pages(new_page):
    """In seat order."""
    pages = [new_page(), new_page()]
    seat_everyone(pages)
    return sorted(pages, key=lambda page: not glance(page)["mine"])


def test_a_refusal_names_the_rule_and_sinking_is_confirmed(pages):
    red, blue = pages
    play(pages, until=lambda now: now["step"] == "launch")
    tap(red, "G6")
    expect(red.locator("#notice")).to_have_text("A ship cannot start on a serpent's hex")

    play(pages, until=lambda now: now["step"] == "move")
    press(red, "done")
    before = glance(red)
    forest = red.locator('.spots > svg:has(> use[href="#forest"])').first.get_attribute("id")
    tap(red, forest.removeprefix("h-"))
    expect(red.locator("#notice")).to_have_text("Every beach tile must sink before any forest tile")

    mistaken, meant = before["targets"][:2]
    tap(red, mistaken)
    tap(red, meant)
    assert glance(red)["seq"] == before["seq"]
    red.get_by_role("button", name=f"Sink {meant}").click()
    expect(blue.locator("#log")).to_contain_text(f"sinks the beach on {meant}.")


def test_moves_are_posted_and_polled_where_no_socket_gets_through(pages):
    for page in pages:
        page.route_web_socket("**/ws/**", lambda socket: socket.close(code=1013))
        page.reload()
    play(pages, until=lambda now: now["seq"] == 2)
    for page in pages:
        expect(page.locator("#log li")).to_have_count(2)


def test_an_action_can_be_made_by_keyboard(pages):
    red, blue = pages
    red.get_by_role("button", name="Red, worth 4").press("Enter")
    red.get_by_role("button", name="F5", exact=True).press("Enter")
    wait_for_seq(blue, 1)
    expect(blue.locator("#h-F5 [data-piece=red1]")).to_be_attached()


def test_resigning_is_confirmed_and_ends_a_game_of_two(pages):
    red, blue = pages
    blue.get_by_role("radio", name="More").check()
    blue.get_by_role("button", name="Resign…").click()
    assert glance(red)["step"] == "place"
    blue.get_by_role("button", name="Yes, resign").click()
    expect(red.locator("#ending h2")).to_have_text("You win!")


def test_the_player_aid_opens_beside_the_board(pages):
    red, _ = pages
    red.get_by_role("radio", name="Help").check()
    red.get_by_role("button", name="Player aid").click()
    expect(red.locator("#aid")).to_contain_text("serpent", ignore_case=True)
    assert red.locator("#aid").bounding_box()["x"] >= red.locator(".stage").bounding_box()["width"]
