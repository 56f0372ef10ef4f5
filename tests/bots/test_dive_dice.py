"""Positions with dolphins and dive dice in which any sensible player would do the same."""

import pytest

from games.engine.hexes import distance
from tests.bots.playing import play_steps
from tests.bots.test_tactics import TIME_TO_SPARE, every_rival, every_thinker
from tests.engine.positions import survive


def after_steering(level, **pieces):
    game = survive(options="dolphins_and_dive_dice", **TIME_TO_SPARE, **pieces)
    play_steps(level, game, "creature", "pick")
    return game


@every_rival
def test_a_dolphin_is_brought_to_the_bots_own_swimmer(level):
    game = after_steering(level, roll="dolphin 2", dolphin="C4", red1="C2", blue1="C6", shark="B2")
    assert game.where("red1", "blue1") == ["C2 dolphin", "C6"]


@pytest.mark.parametrize("swimmer", ["C5", "C6", "D6", "B6"])
def test_the_expert_gives_no_dolphin_to_a_rival_and_leaves_its_own_be(swimmer):
    game = after_steering("expert", roll="dolphin 3", dolphin="C4", blue1=swimmer)
    assert game.where("blue1") == swimmer
    game = after_steering("expert", roll="dolphin 3", dolphin=swimmer, red1=f"{swimmer} dolphin")
    assert game.where("red1") == f"{swimmer} dolphin"


@every_thinker
def test_a_bot_does_not_lead_its_own_dolphin_away_from_a_shark(level):
    game = after_steering(level, roll="dolphin 2", dolphin="C2", red1="C2 dolphin", shark="C2")
    assert game.where("red1") == "C2 dolphin"


def test_a_hard_bot_leaves_a_rival_to_the_serpent():
    game = after_steering("hard", roll="dolphin 1", dolphin="C2", blue1="C2 dolphin", serpent="C2")
    assert game.where("blue1") == "lost"


@every_rival
def test_a_rivals_dolphin_is_passed_to_the_bots_own_swimmer(level):
    game = after_steering(level, roll="dolphin 1", dolphin="C2", blue1="C2 dolphin", red1="C2")
    assert game.where("red1", "blue1") == ["C2 dolphin", "C2"]


@every_rival
def test_a_starfish_goes_to_the_creature_that_can_strike(level):
    pieces = {"whale": "A9", "shark": "K5", "serpent": "C5", "ships": "C3 L9"}
    game = after_steering(level, roll="starfish 2", blue1="C3 aboard", blue2="C3 aboard", **pieces)
    assert game.where("blue1", "blue2") == ["lost", "lost"]


@every_rival
@pytest.mark.parametrize("roll", ["ship 3", "ship dive"])
def test_an_empty_ship_is_brought_to_the_bots_own_explorers(level, roll):
    game = after_steering(level, roll=roll, ships="C4", red1="F6", red2="F6", red9="lost")
    assert distance(*game.state.ships, "F6") == 1


@every_rival
def test_an_empty_ship_is_taken_from_a_rivals_explorers(level):
    game = after_steering(level, roll="ship dive", ships="E5", blue1="F6", blue2="F6", red9="lost")
    assert distance(*game.state.ships, "F6") > 3
