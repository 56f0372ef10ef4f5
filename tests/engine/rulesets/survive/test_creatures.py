from itertools import pairwise

import pytest

from games.engine.events import Rolled
from games.engine.violations import NotYourDecision
from tests.engine.positions import survive


@pytest.mark.parametrize(("creature", "reach"), [("serpent", 1), ("shark", 2), ("whale", 3)])
def test_each_creature_has_its_reach(creature, reach):
    game = survive(roll=creature, **{creature: "E1"})
    for origin, target in pairwise(["E1", "E2", "E3", "E4"][: reach + 1]):
        assert game.waiting == (1, "creature")
        game.play(f"steer {creature} {origin} {target}")
    assert game.waiting == (2, "move")


def test_moving_the_creature_is_optional():
    assert survive(roll="shark", shark="E1").play("done").waiting == (2, "move")


def test_a_creature_may_double_back_and_share_a_hex():
    game = survive(roll="shark", shark="E1 E2").play("steer shark E1 E2", "steer shark E2 E1")
    assert sorted(game.position.creatures) == ["shark E1", "shark E2"]


def test_with_none_of_that_kind_the_roll_is_used_and_the_turn_ends():
    game = survive(step="sink", F3="beach wind", F4="beach wind", dice=["whale", "serpent"])
    game.play("sink F3", "done", "sink F4")
    assert game.told(Rolled) == [Rolled(1, "whale"), Rolled(2, "serpent")]


@pytest.mark.parametrize(
    ("creature", "swimmer", "crew", "ships"),
    [
        ("shark", "lost", "E2 aboard", ["E2"]),
        ("whale", "E2", "E2", []),
        ("serpent", "lost", "lost", []),
    ],
)
def test_a_creature_stops_and_attacks_its_prey_whoever_owns_it(creature, swimmer, crew, ships):
    game = survive(roll=creature, red1="E2", red2="E2 aboard", ships="E2", **{creature: "E3"})
    game.play(f"steer {creature} E3 E2")
    assert (game.where("red1", "red2"), game.position.ships) == ([swimmer, crew], ships)
    assert game.waiting == (2, "move")


@pytest.mark.parametrize(("creature", "whereabouts"), [("shark", "E2 aboard"), ("whale", "E2")])
def test_a_creature_passes_through_what_is_not_its_prey(creature, whereabouts):
    game = survive(
        roll=creature, blue1=whereabouts, ships="E2", hands={2: "cancel-whale"}, **{creature: "E3"}
    )
    assert game.play(f"steer {creature} E3 E2").waiting == (1, "creature")
    assert (game.where("blue1"), game.position.ships) == (whereabouts, ["E2"])


def test_a_serpent_eats_the_swimmers_beside_an_empty_ship_and_leaves_the_ship():
    game = survive(roll="serpent", serpent="E3", blue1="E2", ships="E2").play("steer serpent E3 E2")
    assert (game.where("blue1"), game.position.ships) == ("lost", ["E2"])


def test_a_whale_tips_the_crew_to_a_waiting_shark():
    game = survive(roll="whale", ships="E2", blue1="E2 aboard", whale="E3", shark="E2")
    assert game.play("steer whale E3 E2").where("blue1") == "lost"


def shark_attack(**table):
    return survive(roll="shark", shark="E3", blue1="E2", **table).play("steer shark E3 E2")


def test_the_victim_is_asked_while_its_swimmer_is_unharmed():
    game = shark_attack(hands={2: "cancel-shark"})
    assert (game.waiting, game.state.active, game.legal()) == (
        (2, "defend"),
        1,
        ["defend", "allow"],
    )
    assert (game.where("blue1"), game.position.creatures) == ("E2", ["shark E2"])
    assert isinstance(game.refusal("allow", seat=1), NotYourDecision)


def test_a_defence_removes_the_creature_and_spares_everyone():
    game = shark_attack(red1="E2", hands={2: "cancel-shark"}).play("defend")
    assert game.where("red1", "blue1") == ["E2", "E2"]
    assert (game.position.creatures, game.position.hands, game.waiting) == ([], {}, (2, "move"))


def test_a_seat_may_keep_its_tile_and_allow_the_attack():
    game = shark_attack(hands={2: "cancel-shark"}).play("allow")
    assert (game.where("blue1"), game.position.hands) == ("lost", {"2": ["cancel-shark"]})


def test_a_victim_with_any_tile_is_asked_and_one_with_none_is_not():
    assert shark_attack(hands={2: "wind"}).legal() == ["allow"]
    assert shark_attack().where("blue1") == "lost"


def test_neither_the_attacker_nor_a_bystander_is_asked():
    game = shark_attack(players=3, red1="E2", hands={1: "cancel-shark", 3: "cancel-shark"})
    assert game.where("red1", "blue1") == ["lost", "lost"]


def test_victims_are_asked_in_turn_order_from_the_attacker():
    hands = {1: "wind", 2: "wind", 4: "wind"}
    game = shark_attack(players=4, seat=3, red1="E2", yellow1="E2", hands=hands)
    assert game.play_first_choices("defend") == [4, 1, 2]
    assert game.waiting == (4, "move")


def test_the_first_defence_settles_it():
    game = shark_attack(players=3, green1="E2", hands={2: "cancel-shark", 3: "cancel-shark"})
    assert game.play("defend").waiting == (2, "move")
    assert game.position.hands == {"3": ["cancel-shark"]}


def test_one_explorer_aboard_is_enough_to_cancel_a_whale():
    crew = dict.fromkeys(["red1", "red2", "blue1"], "E2 aboard")
    game = survive(roll="whale", whale="E3", ships="E2", hands={2: "cancel-whale"}, **crew)
    game.play("steer whale E3 E2", "defend")
    assert (game.where(*crew), game.position.creatures) == (["E2 aboard"] * 3, [])


def test_there_is_no_defence_against_a_serpent():
    game = survive(roll="serpent", serpent="E3", blue1="E2", hands={2: "cancel-shark cancel-whale"})
    assert game.play("steer serpent E3 E2").where("blue1") == "lost"
