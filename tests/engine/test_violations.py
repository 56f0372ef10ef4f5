"""Every refusal, with the words that a player reads."""

import pytest

from games.engine.hexes import AROUND
from games.engine.violations import Violation
from tests.engine.positions import escape, new_game, survive

FULL_SHIP = dict.fromkeys(["blue1", "blue2", "blue3"], "F2 aboard")


def placing():
    return new_game("survive").play("place 6 F5", "place 1 F6")


def placing_last_of_six():
    game = new_game("survive", 6)
    for _ in range(40):
        game.play(game.legal()[0])
    return game


def launching():
    game = new_game("survive")
    game.play_first_choices("place")
    return game.play("launch E3")


def moving():
    return survive(
        **{"F3": "beach wind", "red1": "F3", "red2": "E3 aboard", "red3": "E2", "red4": "lost"},
        **{"ships": "E3 E4 F2", "shark": "A5", **FULL_SHIP},
        hands={1: "dolphin wind move-shark cancel-shark"},
    )


def sinking(ring):
    return survive(step="sink", G6="beach wind", **dict.fromkeys(AROUND["G6"], f"{ring} wind"))


def picking():
    game = escape(step="sink", F3="rock dolphin", red1="F3", blue1="F3")
    return game.play("sink F3")


def steering():
    return survive(roll="shark", shark="E3 A5", whale="A7", F3="beach wind")


def diving(roll):
    table = {"ships": "E3 E4", "red1": "E3 aboard", "dolphin": "A5"}
    return survive(options="dolphins_and_dive_dice", roll=roll, **table)


# A table, then the actions to play on it, of which the last is refused.
EXAMPLES = [
    (moving, "resign 2, done", "GameOver", "The game is over"),
    (
        lambda: survive(players=3),
        "resign 2, resign 2",
        "NotPlaying",
        "Seat 2 is not playing in this game",
    ),
    (moving, "resign 3", "NotPlaying", "Seat 3 is not playing in this game"),
    (moving, "sink F3", "WrongStep", "“sink” is not part of the move step"),
    (moving, "done, done", "WrongStep", "“done” is not part of the sink step"),
    (placing, "place F7", "NameTheValue", "Name the value to place, and no colour: place 4 F5"),
    (
        lambda: new_game("survive", options="two_colours"),
        "place blue 4 F5",
        "NameTheColour",
        "Name one of your two colours and a value: place red 4 F5",
    ),
    (placing, "place 6 F7", "ValueNotLeft", "You have no explorer worth 6 left to place"),
    (placing, "place 1 G6", "NoTile", "There is no tile on G6"),
    (placing, "place 1 F6", "TileFull", "There is no room for another on F6"),
    (
        placing_last_of_six,
        "place 6 E4",
        "MustShare",
        "With six players, this last explorer joins another colour's tile",
    ),
    (
        lambda: new_game("escape"),
        "place 1 F5",
        "NoValues",
        "Atlanteans are all worth the same, so name only the hex: place F5",
    ),
    (launching, "launch G6", "ShipOnSerpent", "A ship cannot start on a serpent's hex"),
    (launching, "launch A5", "ShipsStartAtTheCoast", "A ship starts on sea that touches a tile"),
    (launching, "launch F5", "ShipsStartAtTheCoast", "A ship starts on sea that touches a tile"),
    (launching, "launch E3", "HexHasShip", "A hex holds one ship, and E3 has one"),
    (moving, "jump blue1", "NotYourExplorer", "blue1 is not yours to move"),
    (moving, "move red4 E1", "NotInPlay", "red4 is not in play"),
    (
        moving,
        "move red1 F5",
        "NotAdjacent",
        "Pieces go one hex at a time, and F5 is not next to F3",
    ),
    (
        moving,
        "move red3 F3",
        "NoWayBack",
        "Nobody climbs back onto the island from the sea or a ship",
    ),
    (
        moving,
        "move red2 E2",
        "JumpFirst",
        "red2 is aboard a ship, and must jump overboard before swimming",
    ),
    (moving, "jump red1", "NotAboard", "red1 is not aboard a ship"),
    (moving, "board red2 E3", "AlreadyAboard", "red2 is already aboard that ship"),
    (moving, "board red1 E2", "NoShip", "There is no ship on E2"),
    (moving, "board red1 F2", "ShipFull", "A ship holds three, and the one on F2 is full"),
    (moving, "board red3 E3", "SwimToShipFirst", "A swimmer can only board a ship in its own hex"),
    (moving, "land red3", "NotALanding", "Nobody can go ashore from E2: it is not a landing hex"),
    (
        moving,
        "move red3 E1, move red3 E2",
        "SeaMoveSpent",
        "red3 has already made its sea move this turn",
    ),
    (
        lambda: escape(red1="E2", ships="A5"),
        "move red1 E1, move red1 E2",
        "SwimSpent",
        "red1 has already swum or entered the water this turn",
    ),
    (
        moving,
        "sail F2 F1",
        "NotYourShip",
        "Only whoever has the most aboard may sail the ship on F2",
    ),
    (moving, "sail E3 E4", "HexHasShip", "A hex holds one ship, and E4 has one"),
    (moving, "sail E3 F3", "NotSea", "Ships and creatures keep to the sea, and F3 is land"),
    (
        lambda: escape(ships="E3", octopus="E2"),
        "sail E3 E2",
        "WayBarred",
        "A ship cannot enter E2: an octopus or a sea monster is there",
    ),
    (
        lambda: survive(red9="lost", ships="E3", hands={1: "wind"}),
        "sail E3 E2",
        "NobodyLeftToMove",
        "A seat with no explorer in play makes no moves",
    ),
    (
        moving,
        "play wind, done, play dolphin",
        "OneTileATurn",
        "Only one tile may be played in a turn",
    ),
    (
        moving,
        "jump red2, play wind",
        "TileBeforeMoving",
        "A tile must be played before the first move",
    ),
    (moving, "play move-whale A5 A6", "NotInHand", "You hold no “move-whale” tile"),
    (
        lambda: survive(roll="shark", shark="E3", blue1="E2", hands={2: "cancel-whale"}),
        "steer shark E3 E2, defend",
        "NotInHand",
        "You hold no “cancel-shark” tile",
    ),
    (
        moving,
        "play cancel-shark",
        "OnlyInDefence",
        "A “cancel-shark” tile is played only to defend, on another's turn",
    ),
    (
        lambda: survive(hands={1: "wind"}),
        "play wind",
        "NothingToRide",
        "Nothing that you may move can go even one hex by wind",
    ),
    (
        moving,
        "play wind E3 E2",
        "RideComesAfter",
        "Play the wind tile by itself, then make its moves",
    ),
    (
        moving,
        "play move-shark",
        "NameTheHexes",
        "Name the creature's hex and where it goes: play move-shark E3 A5",
    ),
    (
        moving,
        "play move-shark A5 E4",
        "NotVacant",
        "The creature must go to sea that holds no piece, but there is one on E4",
    ),
    (
        moving,
        "play dolphin, move red1 E2",
        "DolphinCarriesSwimmers",
        "A dolphin only carries a swimmer from sea to sea: no boarding, sailing or landing",
    ),
    (moving, "play wind, move red3 E1", "WindBlowsShips", "The wind only moves a ship"),
    (
        moving,
        "play dolphin, move red3 E1, move red9 M4",
        "OneRider",
        "The dolphin carries the same piece all the way",
    ),
    (
        lambda: sinking("forest"),
        "sink G5",
        "LowerGroundFirst",
        "Every beach tile must sink before any forest tile",
    ),
    (
        lambda: sinking("beach"),
        "sink G6",
        "CoastFirst",
        "A beach tile that touches the sea must sink before one that does not",
    ),
    (picking, "pick red9", "NotAmongThem", "Pick one of red1, blue1"),
    (steering, "steer whale A7 A8", "NotRolled", "The roll was shark, so no whale moves"),
    (steering, "steer shark A7 A8", "NoCreature", "There is no shark on A7"),
    (
        steering,
        "steer shark E3 F3",
        "NotSea",
        "Ships and creatures keep to the sea, and F3 is land",
    ),
    (
        steering,
        "steer shark E3 E2, steer shark A5 A6",
        "OneCreature",
        "A roll moves only one piece, and you have begun with the shark on E2",
    ),
    (
        lambda: diving("ship 2"),
        "steer ship E3 E2",
        "ShipIsManned",
        "The dice move only an empty ship, and the one on E3 has a crew",
    ),
    (
        lambda: diving("ship 2"),
        "steer ship E4 E3",
        "HexHasShip",
        "A hex holds one ship, and E3 has one",
    ),
    (
        lambda: diving("starfish dive"),
        "steer dolphin A5 E4",
        "DiveToEmptySea",
        "A dive must end on sea that holds no piece, but there is one on E4",
    ),
    (
        lambda: diving("dolphin 1"),
        "steer dolphin A5 A5",
        "NobodyToPassTo",
        "No dolphin on A5 can leave its swimmer for an unprotected one there",
    ),
    (
        lambda: escape(roll="shark dive", shark="E3"),
        "steer shark E3 E3",
        "DiveElsewhere",
        "A creature cannot dive to its own hex",
    ),
]

FROM_THE_WRONG_SEAT = [
    ("done", "NotYourDecision", "It is red's decision, not yours"),
    ("play move-whale A5 A6", "NotYourDecision", "It is red's decision, not yours"),
    ("resign 1", "ResignForYourself", "A seat can only resign for itself"),
]


@pytest.mark.parametrize(
    ("table", "actions", "rule", "wording"), EXAMPLES, ids=[row[2] for row in EXAMPLES]
)
def test_a_refusal_names_its_rule(table, actions, rule, wording):
    *allowed, refused = actions.split(", ")
    refusal = table().play(*allowed).refusal(refused)
    assert (type(refusal).__name__, str(refusal)) == (rule, wording)
    assert refusal.wording.format(**refusal.details) == wording


@pytest.mark.parametrize(("action", "rule", "wording"), FROM_THE_WRONG_SEAT)
def test_no_seat_acts_for_another(action, rule, wording):
    refusal = moving().refusal(action, seat=2)
    assert (type(refusal).__name__, str(refusal)) == (rule, wording)


def test_every_refusal_has_an_example():
    shown = {row[-2] for row in [*EXAMPLES, *FROM_THE_WRONG_SEAT]}
    in_test_course = {"Paused", "NothingToUndo"}
    assert shown | in_test_course == {rule.__name__ for rule in Violation.__subclasses__()}
