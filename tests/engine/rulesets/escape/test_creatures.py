from itertools import pairwise

import pytest

from tests.engine.positions import escape


@pytest.mark.parametrize("reach", [1, 2, 3])
def test_a_creature_goes_up_to_the_number_rolled(reach):
    game = escape(roll=f"shark {reach}", shark="E1")
    for origin, target in pairwise(["E1", "E2", "E1", "E2"][: reach + 1]):
        assert "done" in game.legal()
        game.play(f"steer shark {origin} {target}")
    assert game.waiting == (2, "move")


def test_with_none_of_that_kind_the_turn_ends():
    assert escape(roll="octopus dive", shark="E1").waiting == (2, "move")


def test_a_dive_goes_to_any_other_sea_hex_and_attacks_on_arrival():
    game = escape(roll="shark dive", shark="E1", blue1="L11")
    assert len(game.legal("steer")) == 133 - 2
    assert game.play("steer shark E1 L11").where("blue1") == "lost"


def test_a_dive_is_one_move():
    assert escape(roll="shark dive", shark="E1").play("steer shark E1 A5").waiting == (2, "move")


@pytest.mark.parametrize(
    ("creature", "swimmer", "crew", "ships"),
    [
        ("shark", "lost", "E2 aboard", ["E2"]),
        ("octopus", "E2", "E2", []),
        ("monster", "lost", "lost", []),
        ("dolphin", "E2 dolphin", "E2 aboard", ["E2"]),
    ],
)
def test_a_creature_stops_when_it_attacks_or_pairs(creature, swimmer, crew, ships):
    game = escape(
        roll=f"{creature} 3", red1="E2", blue1="E2 aboard", ships="E2", **{creature: "E3"}
    )
    game.play(f"steer {creature} E3 E2")
    assert (game.where("red1", "blue1"), game.position.ships) == ([swimmer, crew], ships)
    assert game.waiting == (2, "move")


def test_an_octopus_ignores_swimmers_and_empty_ships():
    game = escape(roll="octopus 2", octopus="E3", blue1="E2", ships="E2").play(
        "steer octopus E3 E2"
    )
    assert (game.where("blue1"), game.position.ships) == ("E2", ["E2"])
    assert game.waiting == (1, "creature")


def test_an_octopus_tips_the_crew_to_a_waiting_shark():
    game = escape(roll="octopus 1", octopus="E3", shark="E2", blue1="E2 aboard", ships="E2")
    assert game.play("steer octopus E3 E2").where("blue1") == "lost"


def test_a_monster_stops_to_take_an_empty_ship():
    game = escape(roll="monster 3", monster="E3", ships="E2").play("steer monster E3 E2")
    assert (game.position.ships, game.waiting) == ([], (2, "move"))
