"""Taps and drags on a phone do what was meant, and no more."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import (
    drawn,
    glance,
    hex_of,
    middle_of,
    press,
    settle,
    wait_for_buttons,
    wait_for_seq,
)
from tests.browser.finger import PHONE, Finger
from tests.browser.staging import compose, stage

ISLAND = {"F4": "beach wind", "E4": "beach wind", "F5": "beach wind"}
CREW = {"ships": "B2", "red1": "B2 aboard", "red2": "B2 aboard", "red3": "B2 aboard"}
CROWD = dict.fromkeys(["red1", "red2", "red3", "blue1", "blue2", "blue3", "blue4"], "F4")


@pytest.fixture
def page(new_page):
    return new_page(390, expected_errors=["ERR_FAILED"], **PHONE)


def enlarged(page, piece):
    box = page.locator(f'.lens > [data-piece="{piece}"]').bounding_box()
    assert box["width"] > 24
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_either_piece_of_a_hex_is_dragged_and_a_drop_in_vain_names_the_rule(page, server):
    compose(server, page, red1="F4", red2="F4", ships="D4", **ISLAND)
    finger, board = Finger(page), drawn(page)
    finger.drag(middle_of(page, "red1"), middle_of(page, "K6"))
    expect(page.locator("#banner")).to_contain_text("K6")
    settle(page)
    assert drawn(page) == board
    page.keyboard.press("Escape")

    finger.drag(middle_of(page, "red2"), middle_of(page, "D4"))
    wait_for_seq(page, 2)
    expect(page.locator("#log")).to_contain_text("Red B boards")
    expect(page.locator("#banner")).to_be_empty()
    assert page.evaluate("scrollY") == 0


def test_a_piece_that_is_dropped_nowhere_goes_back(page, server):
    compose(server, page, red1="F4", **ISLAND)
    finger, board, start = Finger(page), drawn(page), middle_of(page, "red1")
    finger.drag(start, (start[0], 20), lets_go=False)
    assert drawn(page) != board
    finger.let_go()
    settle(page)
    assert drawn(page) == board


def test_every_piece_of_a_crowd_is_picked_in_the_lens_and_has_a_button_in_one_row(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    own = [f"red{number}" for number in range(1, 8)]
    crowd = dict.fromkeys([*own, *(f"blue{number}" for number in range(1, 6))], "F4")
    compose(server, page, **crowd, **ISLAND)
    finger = Finger(page)
    finger.tap(middle_of(page, "red7"))
    expect(page.locator(".lens > [data-piece]:not(.tile)")).to_have_count(12)
    assert len({button.bounding_box()["y"] for button in page.locator(".buttons > *").all()}) == 1
    for piece in own:
        finger.tap(enlarged(page, piece))
        expect(page.locator(".lens > .picked")).to_have_attribute("data-piece", piece)

    finger.drag(enlarged(page, "red2"), middle_of(page, "F5"))
    expect(page.locator("#log")).to_contain_text("Red B walks to F5")
    expect(page.locator(".lens")).not_to_be_visible()


def test_a_finger_that_slips_within_the_lens_aims_at_no_hex_beneath_it(page, server):
    compose(server, page, **CROWD, **ISLAND)
    finger, board = Finger(page), drawn(page)
    finger.tap(middle_of(page, "red1"))
    x, y = enlarged(page, "red2")
    finger.drag((x, y), (x - 20, y))
    expect(page.locator(".lens > .picked")).to_have_attribute("data-piece", "red2")
    settle(page)
    assert glance(page)["banner"] == ""
    assert drawn(page) == board


def test_the_lens_answers_which_piece_of_a_crowd_is_meant(page, server):
    compose(server, page, red4="E4", **CROWD, **ISLAND)
    finger = Finger(page)
    finger.tap(middle_of(page, "red4"))
    settle(page)
    finger.tap(middle_of(page, "F4"))
    expect(page.locator(".hint")).to_have_text("Which one?")
    finger.tap(enlarged(page, "red2"))
    expect(page.locator(".lens > .picked")).to_have_attribute("data-piece", "red2")
    assert glance(page)["seq"] == 0


def test_a_double_tap_is_one_tap_and_only_the_button_confirms(page, server):
    compose(server, page, red1="F4", **ISLAND)
    finger = Finger(page)
    finger.tap_twice(middle_of(page, "red1"))
    expect(page.locator(".hex.picked")).to_have_attribute("data-hex", "F4")
    page.keyboard.press("Escape")
    press(page, "done")

    finger.tap_twice(middle_of(page, "F4"))
    finger.tap(middle_of(page, "F4"))
    expect(page.locator(".hint")).to_contain_text("Red A would fall into the sea")
    settle(page)
    assert glance(page)["step"] == "sink"


def test_a_crew_lands_with_one_tap_and_one_of_them_by_a_drag_to_the_isle(page, server):
    compose(server, page, "open_values", values={"red1": 6, "red2": 2, "red3": 4}, **CREW)
    wait_for_buttons(page)
    page.get_by_role("button", name="Land all on B2").tap()
    expect(page.locator("#tally-1")).to_contain_text("Treasure: 12 safe")
    settle(page)
    press(page, "undo")

    finger, (x, y) = Finger(page), middle_of(page, "B2")
    finger.tap(middle_of(page, "red1"))
    expect(page.get_by_role("button", name="Red C, worth 4")).to_be_visible()
    finger.drag((x, y), (x - 25, y - 25))
    expect(page.locator("#tally-1")).to_contain_text("Treasure: 6 safe")


def test_without_routes_the_near_hexes_still_warn_and_the_far_come_later(page, server):
    page.route("**/reach/*", lambda route: route.abort())
    compose(server, page, red1="F4", serpent="F3", **ISLAND)
    finger = Finger(page)
    finger.tap(middle_of(page, "red1"))
    expect(page.locator(".hint")).to_contain_text("Farther hexes")
    assert len(glance(page)["targets"]) == 6
    finger.tap(middle_of(page, "F3"))
    expect(page.locator(".hint")).to_have_text("Careful: you would lose Red A.")
    expect(page.get_by_role("button", name="Jump into the sea on F3")).to_be_visible()

    page.unroute("**/reach/*")
    expect(page.locator('.can-target[data-hex="D4"]')).to_be_attached()
    wait_for_buttons(page)
    page.get_by_role("button", name="Cancel").tap()
    page.wait_for_function("() => !document.getAnimations().length")
    assert hex_of(page, "red1") == "F4"


def test_a_vote_leaves_my_buttons_my_move_and_my_half_typed_words_alone(new_page, server):
    red, blue = pages = [new_page(390, **PHONE), new_page()]
    stage(server, pages, "state.step == 'sink' and state.seat == 1", pace="live")
    hex = glance(red)["targets"][0]
    Finger(red).tap(middle_of(red, hex))
    red.get_by_role("radio", name="More").check()
    red.get_by_text("Notes", exact=True).click()
    red.get_by_label("Notes on this game").fill("The 6 is on F")
    red.get_by_role("radio", name="Chat").check()
    red.get_by_label("Say something").fill("Wait a mo")
    confirm = red.get_by_role("button", name=f"Sink {hex}")
    top = "(button) => button.getBoundingClientRect().top + scrollY"
    before = confirm.evaluate(top)

    blue.get_by_role("radio", name="More").check()
    blue.get_by_role("button", name="pause").click()
    expect(red.get_by_role("button", name="Agree")).to_be_visible()
    assert confirm.evaluate(top) == before
    expect(red.get_by_label("Say something")).to_be_focused()
    red.get_by_role("button", name="Agree").click()
    expect(red.locator("#bar")).to_contain_text("Paused")
    expect(red.get_by_label("Say something")).to_have_value("Wait a mo")
    expect(red.get_by_label("Notes on this game")).to_have_value("The 6 is on F")


def test_all_that_a_turn_needs_fits_on_a_phone_and_the_board_keeps_its_place(page, server):
    hands = {1: "wind dolphin move-shark cancel-whale"}
    compose(server, page, table={"pace": "live"}, hands=hands, red4="F4", **ISLAND, **CREW)
    needed = ".board, #bar, .lately, .hint, .buttons > *, #hand button, .clock-faces li"
    for width, height in [(390, 664), (360, 640), (320, 568), (844, 390), (844, 340)]:
        page.set_viewport_size({"width": width, "height": height})
        for element in page.locator(needed).all():
            expect(element).to_be_in_viewport(ratio=0.99)
        board = page.locator(".board").bounding_box()
        Finger(page).tap(middle_of(page, "red2"))
        for button in page.locator(".buttons > *").all():
            expect(button).to_be_in_viewport(ratio=0.99)
        assert page.locator(".board").bounding_box() == board
        page.keyboard.press("Escape")


def test_a_help_answer_comes_into_view_with_the_board(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    compose(server, page, red1="F4", shark="E2", **ISLAND)
    page.get_by_role("radio", name="Help").check()
    page.locator("#ask-hint").tap()
    expect(page.locator(".board .sketch")).to_be_in_viewport()
    expect(page.locator("#answer")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0
