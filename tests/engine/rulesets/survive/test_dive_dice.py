from collections import Counter

import pytest

from games.engine import violations
from games.engine.rulesets.survive.violations import DiveToEmptySea, NotVacant
from tests.engine.positions import new_game, survive

OPTION = "dolphins_and_dive_dice"


def table(**pieces):
    return survive(options=OPTION, dice=["whale 1"], **pieces)


def test_one_die_says_what_moves_and_the_other_how_far():
    assert Counter(roll.face for roll in new_game("survive", options=OPTION).state.box.rolls) == {
        f"{kind} {reach}": count
        for kind in ("serpent", "shark", "whale", "dolphin", "ship", "starfish")
        for reach, count in [(1, 2), (2, 2), (3, 1), ("dive", 1)]
    }


def test_a_piece_may_stop_short():
    game = table(roll="serpent 3", serpent="E3").play("steer serpent E3 E2", "done")
    assert (game.position.creatures, game.waiting) == (["serpent E2"], (2, "move"))


def test_a_starfish_offers_every_creature_and_every_empty_ship():
    pieces = {"serpent": "A3", "shark": "A5", "whale": "A7", "dolphin": "A9", "ships": "E1 E5"}
    game = table(roll="starfish 1", red1="E5 aboard", **pieces)
    assert {text.rpartition(" ")[0] for text in game.legal("steer")} == {
        *("steer serpent A3", "steer shark A5", "steer whale A7"),
        *("steer dolphin A9", "steer ship E1"),
    }


def test_a_starfish_does_not_change_to_another_piece_in_the_same_hex():
    game = table(roll="starfish 3", shark="E3", whale="E2").play("steer shark E3 E2")
    assert game.refuses("steer whale E2 E1", violations.OneCreature)


def test_the_creature_that_a_starfish_chose_is_the_one_to_defend_against():
    game = table(
        roll="starfish 1", shark="E3", whale="E2", blue1="E2", hands={2: "cancel-shark"}
    ).play("steer shark E3 E2", "defend")
    assert (game.where("blue1"), game.position.creatures) == ("E2", ["whale E2"])


@pytest.mark.parametrize("piece", [{"ships": "A5"}, {"dolphin": "A5"}, {"red1": "A5"}])
def test_a_dive_ends_only_on_sea_with_no_piece(piece):
    game = table(roll="whale dive", whale="E3", **piece)
    assert game.refuses("steer whale E3 A5", DiveToEmptySea)
    assert game.refuses("steer whale E3 J8", violations.NotSea)


def test_an_empty_ship_dives_too():
    assert table(roll="ship dive", ships="E3").play("steer ship E3 A5").position.ships == ["A5"]


def test_a_ship_that_the_dice_move_picks_nobody_up_and_comes_to_no_harm():
    game = table(roll="ship 3", ships="E4", serpent="E3", red1="E2")
    game.play("steer ship E4 E3", "steer ship E3 E2", "done")
    assert (game.position.ships, game.where("red1")) == (["E2"], "E2")


def test_a_roll_of_the_ship_is_skipped_when_every_ship_is_manned():
    assert table(roll="ship 2", ships="E3", red1="E3 aboard").waiting == (2, "move")


def test_no_tile_sends_a_creature_to_a_dolphin():
    game = table(shark="E3", dolphin="A5", hands={1: "move-shark"})
    assert game.refuses("play move-shark E3 A5", NotVacant)
