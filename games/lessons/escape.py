"""The lesson for Escape."""

from django.utils.translation import gettext_lazy as _

from games.engine.position import Position
from games.engine.rulesets import named
from games.lessons.lesson import Exercise, Lesson, island, red1_is_aboard

_RULES = named("escape")
_INLAND = {"blue8": "G8", "blue9": "H5", "blue10": "I7"}

_EXERCISES = (
    Exercise(
        title=_("All aboard"),
        teaching=_(
            "You are Red, and the city is sinking. Each turn you have three moves: a step to the "
            "next hex is one, and so is boarding a ship. A tile has room for only three."
        ),
        goal=_("Take up your Atlantean, and board the ship on D4."),
        praise=_("Aboard, with dry feet. A ship holds three, and whoever has most aboard steers."),
        nudge=_("Your Atlantean is not aboard. Walk round the crowd to E4, then step in."),
        position=Position(
            tiles=island(_RULES),
            explorers={"red1": "E5", **dict.fromkeys(["blue1", "blue2", "blue3"], "D5"), **_INLAND},
            ships=["D4"],
        ),
        spotlight="D4",
        is_met=red1_is_aboard,
        solution=["move red1 E4", "board red1 D4"],
    ),
    Exercise(
        title=_("Make for the shore"),
        teaching=_(
            "Whoever brings the most Atlanteans to the coral isles in the corners wins. Sailing "
            "takes a move a hex, and going ashore one more. An octopus bars a ship's way."
        ),
        goal=_("Sail to B2, then take up your Atlantean and go ashore."),
        praise=_("Safe for good. Every Atlantean counts the same."),
        nudge=_("It takes all three moves: two to sail to B2, and one to go ashore."),
        position=Position(
            tiles=island(_RULES),
            explorers={"red1": "C3 aboard", **_INLAND},
            ships=["C3"],
            creatures=["octopus B3"],
        ),
        spotlight="B2",
        is_met=lambda state: "red1" in state.safe,
        solution=["sail C3 C2", "sail C2 B2", "land red1"],
    ),
    Exercise(
        title=_("Out of the water"),
        teaching=_(
            "A swimmer manages only one hex a turn, and sharks eat swimmers. Climbing into a ship "
            "in the same hex is a move, but not a swim."
        ),
        goal=_("Swim to the ship on E3, and climb aboard."),
        praise=_("Just in time. A shark cannot touch anyone in a ship."),
        nudge=_("You have only one swim, so spend it on E3. Then board the ship."),
        position=Position(
            tiles=island(_RULES),
            explorers={"red1": "F3", **_INLAND},
            ships=["E3"],
            creatures=["shark F2"],
        ),
        spotlight="E3",
        is_met=red1_is_aboard,
        solution=["move red1 E3", "board red1 E3"],
    ),
    Exercise(
        title=_("The ground gives way"),
        teaching=_(
            "After moving, you sink a tile of the outermost ring. Whoever stands on it falls in, "
            "and whatever it hides appears in its place."
        ),
        goal=_("Sink the rock under Blue, on E4."),
        praise=_("A shark! It might have been another creature, a ship or something worse."),
        nudge=_("That was merciful. Try the rock that Blue is standing on."),
        position=Position(
            step="sink",
            tiles=island(_RULES, E4="rock shark", D5="rock ship", F4="rock dolphin"),
            explorers={"red1": "F6", "blue1": "E4", **_INLAND},
        ),
        spotlight="E4",
        is_met=lambda state: "blue1" in state.lost,
        solution=["sink E4"],
    ),
    Exercise(
        title=_("A friend in the sea"),
        teaching=_(
            "Last, you roll two dice: one names a creature, and the other says how far you may "
            "steer it. You rolled a dolphin and a 2. A dolphin protects one swimmer."
        ),
        goal=_("Steer the dolphin to your swimmer on C3."),
        praise=_("The dolphin now swims with you, until a rival rolls one and lures it away."),
        nudge=_("Your swimmer is still alone. The dolphin needs both its hexes to reach C3."),
        position=Position(
            step="creature",
            roll="dolphin 2",
            tiles=island(_RULES, sunk=["D5", "E4"]),
            explorers={"red1": "C3", **_INLAND},
            creatures=["dolphin C5", "shark B2"],
        ),
        spotlight="C3",
        is_met=lambda state: "red1" in state.protected,
        solution=["steer dolphin C5 C4", "steer dolphin C4 C3"],
    ),
    Exercise(
        title=_("Under escort"),
        teaching=_("A shark guards the way to the isle. With a dolphin, you need not care."),
        goal=_("Swim to B2, straight past the shark, and go ashore."),
        praise=_("The shark could only watch. The dolphin stays behind for the next swimmer."),
        nudge=_("Trust the dolphin: swim into the shark's hex, then go ashore."),
        position=Position(
            tiles=island(_RULES, sunk=["D5", "E4"]),
            explorers={"red1": "B3 dolphin", **_INLAND},
            creatures=["dolphin B3", "shark B2"],
        ),
        spotlight="B2",
        is_met=lambda state: "red1" in state.safe,
        solution=["move red1 B2", "land red1"],
    ),
    Exercise(
        title=_("Out of the deep"),
        teaching=_(
            "An octopus tips a crew into the water, but a sea monster swallows ship and all. You "
            "rolled a sea monster and a dive, so it can come up in any sea hex."
        ),
        goal=_("Bring the sea monster up under Blue's ship on C10."),
        praise=_("One hex from home! Nowhere at sea is safe from a dive."),
        nudge=_("Blue sails on. Distance is nothing to a dive: go straight to C10."),
        position=Position(
            step="creature",
            roll="monster dive",
            tiles=island(_RULES, sunk=["rock"]),
            explorers={
                "red1": "F6",
                **dict.fromkeys(["blue1", "blue2", "blue3"], "C10 aboard"),
                "blue9": "H5",
            },
            ships=["C10"],
            creatures=["monster J4", "octopus E3"],
        ),
        spotlight="C10",
        is_met=lambda state: "blue1" in state.lost,
        solution=["steer monster J4 C10"],
    ),
    Exercise(
        title=_("The whirlpool"),
        teaching=_(
            "Some tiles hide a whirlpool, which drags down all six hexes around it, land and all. "
            "In a real game nobody knows where. Today, you do."
        ),
        goal=_("Sink E5, in the midst of Blue's people."),
        praise=_(
            "All gone! A real game begins with everyone placing their Atlanteans, and ends when "
            "all are safe or lost. The rest you now know."
        ),
        nudge=_("The whirlpool is still down there, under E5."),
        position=Position(
            step="sink",
            tiles=island(_RULES, sunk=["rock"], E5="land whirlpool"),
            explorers={
                "red1": "H7",
                "blue1": "E6",
                "blue2": "F6",
                "blue3": "F5",
                "blue4": "D5 aboard",
                "blue9": "H5",
            },
            ships=["D5"],
            creatures=["shark E4"],
        ),
        spotlight="E5",
        is_met=lambda state: {"blue1", "blue2", "blue3", "blue4"} <= set(state.lost),
        solution=["sink E5"],
    ),
)

LESSON = Lesson(_RULES, _EXERCISES)
