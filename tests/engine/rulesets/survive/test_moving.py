import pytest

from games.engine import violations
from games.engine.rulesets.survive.violations import SeaMoveSpent
from tests.engine.positions import survive

LAND = {"F3": "beach wind", "F4": "beach wind"}


def test_three_points_are_shared_among_explorers_and_ships():
    game = survive(**LAND, red1="F4", red2="F3", ships="E2")
    game.play("move red1 F3", "board red2 E2", "sail E2 E1")
    assert game.where("red1", "red2") == ["F3", "E1 aboard"]
    assert game.waiting == (1, "sink")


def test_fewer_than_three_points_may_be_used():
    assert survive().play("done").waiting == (1, "sink")


def test_the_step_ends_by_itself_when_nothing_can_move():
    assert survive().play("move red9 M4").waiting == (1, "sink")


def test_any_number_may_share_a_tile():
    game = survive(**LAND, red1="F4", blue1="F3", blue2="F3", blue3="F3", blue4="F3")
    assert game.play("move red1 F3").where("red1") == "F3"


def test_a_seat_with_no_explorer_in_play_goes_straight_to_sinking():
    assert survive(red9="safe", ships="E2").waiting == (1, "sink")


@pytest.mark.parametrize(
    ("start", "first", "second"),
    [
        ("F3", "move red1 E2", "move red1 E1"),
        ("F3", "move red1 E3", "board red1 E3"),
        ("E3 aboard", "jump red1", "move red1 E2"),
        ("E3 aboard", "jump red1", "board red1 E3"),
        ("E2", "move red1 E1", "move red1 E2"),
        ("E3", "board red1 E3", "jump red1"),
        ("C2", "move red1 C1", "land red1"),
    ],
)
def test_an_explorer_makes_one_sea_move_a_turn(start, first, second):
    assert survive(**LAND, red1=start, ships="E3").play(first).refuses(second, SeaMoveSpent)


def test_the_sea_move_comes_back_next_turn():
    game = survive(**LAND, red1="E2", ships="E1")
    game.play("move red1 E1", "done", "sink F3", "done", "sink F4", "board red1 E1")
    assert game.where("red1") == "E1 aboard"


def test_walking_and_changing_ships_leave_the_sea_move_unspent():
    game = survive(**LAND, red1="F3", ships="E2 E1")
    assert game.play("board red1 E2", "board red1 E1", "jump red1").where("red1") == "E1"


def test_a_swimmer_who_boards_may_still_go_ashore_from_the_ship():
    assert survive(red1="C1", ships="C1").play("board red1 C1", "land red1").where("red1") == "safe"


def test_a_swimmer_on_a_landing_hex_goes_ashore_and_stays_there():
    game = survive(red1="K11").play("land red1")
    assert game.state.safe == {"red1": "south-east"}
    assert game.refuses("move red1 K11", violations.NotInPlay)


def test_nobody_boards_without_paying_for_it():
    assert survive(red1="E2", ships="E3").play("sail E3 E2").where("red1") == "E2"


@pytest.mark.parametrize("start", ["E3", "E3 aboard"])
def test_nobody_returns_to_a_tile(start):
    assert survive(**LAND, red1=start, ships="E3").refuses("move red1 F3", violations.NoWayBack)


@pytest.mark.parametrize(
    ("crew", "captains"),
    [
        ("", [1, 2, 3]),
        ("blue1", [2]),
        ("red1 blue1", [1, 2]),
        ("red1 blue1 blue2", [2]),
        ("red1 blue1 green1", [1, 2, 3]),
    ],
)
def test_a_ship_is_sailed_by_whoever_has_the_most_aboard(crew, captains):
    aboard = dict.fromkeys(crew.split(), "E3 aboard")
    games = {seat: survive(players=3, seat=seat, ships="E3", **aboard) for seat in (1, 2, 3)}
    assert [seat for seat, game in games.items() if game.legal("sail")] == captains


@pytest.mark.parametrize(
    ("creature", "fate"), [("shark", "lost"), ("serpent", "lost"), ("whale", "E2")]
)
def test_a_swimmer_meets_whatever_is_in_the_water(creature, fate):
    game = survive(red1="E3", hands={1: "cancel-shark"}, **{creature: "E2"})
    assert game.play("move red1 E2").where("red1") == fate


def test_jumping_overboard_beside_a_shark_is_fatal():
    assert (
        survive(red1="E3 aboard", ships="E3", shark="E3").play("jump red1").where("red1") == "lost"
    )


@pytest.mark.parametrize("action", ["sail E3 E2", "board red1 E2"])
@pytest.mark.parametrize(
    ("creature", "fate"), [("shark", "E2 aboard"), ("serpent", "lost"), ("whale", "E2")]
)
def test_a_ship_is_attacked_as_soon_as_it_is_manned_beside_a_creature(action, creature, fate):
    ships = "E3" if action.startswith("sail") else "E3 E2"
    game = survive(red1="E3 aboard", ships=ships, **{creature: "E2"}).play(action)
    assert game.where("red1") == fate
    assert ("E2" in game.state.ships) == (creature == "shark")


def test_an_empty_ship_is_never_harmed():
    game = survive(ships="E3", whale="E2", serpent="E2").play("sail E3 E2")
    assert game.position.ships == ["E2"]


def test_being_tipped_into_the_water_is_not_a_sea_move():
    game = survive(red1="E3 aboard", ships="E3", whale="E2")
    assert game.play("sail E3 E2", "move red1 E1").where("red1") == "E1"
