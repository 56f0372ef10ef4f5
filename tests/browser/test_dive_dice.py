"""Survive with dolphins and dive dice, played by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import glance, press, tap, wait_for_seq
from tests.browser.staging import compose


def sit_down(page, server, **pieces):
    compose(server, page, "dolphins_and_dive_dice", **pieces)
    return page


@pytest.mark.parametrize("width", [390, 1440])
def test_a_starfish_takes_an_empty_ship_from_beside_a_shark(new_page, server, width):
    page = sit_down(new_page(width), server, roll="starfish 2", ships="E4", shark="E4")
    expect(page.locator("#bar")).to_contain_text("Steer any one creature or empty ship")

    tap(page, "E4")
    press(page, "steer ship E4")
    tap(page, "E2")

    wait_for_seq(page, 2)
    expect(page.locator("#log")).to_contain_text("E2")
    assert glance(page)["seat"] == 2


@pytest.mark.parametrize("width", [390, 1440])
def test_a_dolphin_is_passed_to_the_swimmer_that_the_player_picks(new_page, server, width):
    swimmers = {"blue1": "E2 dolphin", "red1": "E2", "red2": "E2"}
    page = sit_down(new_page(width), server, roll="dolphin dive", dolphin="E2", **swimmers)

    page.get_by_role("button", name="Protect another swimmer").click()
    expect(page.locator("#bar")).to_contain_text("Pick whom the dolphin protects")
    press(page, "pick red2")

    expect(page.locator("#log")).to_contain_text("Red B is protected by a dolphin")
