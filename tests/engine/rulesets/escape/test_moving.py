import pytest

from games.engine import violations
from games.engine.events import Rolled
from games.engine.rulesets.escape.violations import SwimSpent, WayBarred
from tests.engine.positions import escape

LAND = {"F3": "rock ship", "F4": "rock ship"}


def test_three_moves_are_shared_among_atlanteans_and_ships():
    game = escape(**LAND, red1="F4", red2="F3", ships="E2")
    game.play("move red1 F3", "board red2 E2", "sail E2 E1")
    assert (game.where("red1", "red2"), game.waiting) == (["F3", "E1 aboard"], (1, "sink"))


def test_fewer_moves_may_be_made():
    assert escape().play("done").waiting == (1, "sink")


def test_three_to_a_tile_is_the_limit_all_game_but_the_sea_has_none():
    assert escape(**LAND, red1="F4", blue1="F3", blue2="F3", blue3="F3").refuses(
        "move red1 F3", violations.TileFull
    )
    game = escape(**LAND, red1="F4", blue1="E3", blue2="E3", blue3="E3")
    assert game.play("move red1 E3").where("red1") == "E3"


def test_a_crew_member_crosses_to_an_adjacent_ship():
    assert (
        escape(red1="E3 aboard", ships="E3 E2").play("board red1 E2").where("red1") == "E2 aboard"
    )


@pytest.mark.parametrize(
    ("start", "first"), [("E4", "move red1 E3"), ("F3", "move red1 E3"), ("E3 aboard", "jump red1")]
)
def test_one_who_swam_or_entered_the_water_swims_no_more_but_may_board(start, first):
    game = escape(**LAND, red1=start, ships="E3").play(first)
    assert game.refuses("move red1 E2", SwimSpent)
    assert game.play("board red1 E3").where("red1") == "E3 aboard"


def test_one_who_entered_the_water_swims_on_its_owners_next_turn():
    game = escape(**LAND, red1="F3").play("move red1 E2", "done", "sink F3", "done", "sink F4")
    assert game.play("move red1 E1").where("red1") == "E1"


@pytest.mark.parametrize("red_space", ["B2", "B11", "L2", "L11"])
@pytest.mark.parametrize("manner", ["", "aboard"])
def test_a_red_space_leads_to_safety_from_ship_or_water(red_space, manner):
    game = escape(red1=f"{red_space} {manner}", ships=red_space)
    assert game.play("land red1").where("red1") == "safe"


def test_a_swimmer_may_swim_and_land_in_one_turn():
    game = escape(red1="C1")
    assert game.refuses("land red1", violations.NotALanding)
    assert game.play("move red1 B2", "land red1").where("red1") == "safe"


def test_nobody_climbs_back_onto_the_island():
    assert escape(**LAND, red1="E3").refuses("move red1 F3", violations.NoWayBack)


def test_a_ship_is_sailed_by_the_majority_and_by_each_who_ties():
    tie = {"ships": "E3", "red1": "E3 aboard", "blue1": "E3 aboard"}
    assert escape(**tie).legal("sail")
    assert escape(seat=2, **tie).legal("sail")
    assert escape(blue2="E3 aboard", **tie).refuses("sail E3 E2", violations.NotYourShip)


@pytest.mark.parametrize("creature", ["octopus", "monster"])
def test_an_octopus_or_a_monster_bars_even_an_empty_ship(creature):
    assert escape(ships="E3", **{creature: "E2"}).refuses("sail E3 E2", WayBarred)


@pytest.mark.parametrize("creature", ["shark", "dolphin"])
def test_a_ship_shares_a_hex_with_a_shark_or_a_dolphin(creature):
    game = escape(red1="E3 aboard", ships="E3", **{creature: "E2"})
    assert game.play("sail E3 E2").where("red1") == "E2 aboard"


@pytest.mark.parametrize(
    ("creature", "fate"),
    [("shark", "lost"), ("monster", "lost"), ("octopus", "E2"), ("dolphin", "E2 dolphin")],
)
def test_a_swimmer_meets_whatever_is_in_the_water(creature, fate):
    assert escape(red1="E3", **{creature: "E2"}).play("move red1 E2").where("red1") == fate


def test_a_ship_boarded_beside_an_octopus_sinks_and_its_crew_has_entered_the_water():
    game = escape(**LAND, red1="F3", ships="E2", octopus="E2").play("board red1 E2")
    assert (game.where("red1"), game.position.ships) == ("E2", [])
    assert game.refuses("move red1 E1", SwimSpent)


def test_a_seat_with_nobody_in_play_still_sinks_and_rolls():
    game = escape(**LAND, red9="lost", ships="E2", dice=["shark 2"])
    assert game.waiting == (1, "sink")
    assert game.play("sink F3").told(Rolled) == [Rolled(1, "shark 2")]
