"""The worked examples of Escape. Red is to play in each."""

from django.utils.translation import gettext_lazy as _

from games.engine.position import Position
from games.engine.rulesets.escape.violations import SwimSpent, WayBarred
from games.engine.violations import LowerGroundFirst, TileFull
from games.rulebook.example import Example, Outcome, patch

_SHORE = patch("E3")
_ROCKS = {"E4": "rock ship", "F4": "rock ship"}
_HEADLAND = {**_ROCKS, "D5": "rock ship", "E5": "land ship", "F5": "land ship"}

EXAMPLES = {
    "full-tile": Example(
        title=_("No room for a fourth"),
        caption=_("Three already stand on the rock, so Red must find another way to the sea."),
        scene=patch("E4"),
        position=Position(
            tiles=_HEADLAND, explorers={"red1": "E5", "blue1": "E4", "blue2": "E4", "green1": "E4"}
        ),
        actions=["move red1 E4"],
        outcome=Outcome(refusal=TileFull),
    ),
    "way-barred": Example(
        title=_("An octopus in the way"),
        caption=_("The ship can sail in with the shark, but not on to the octopus."),
        scene=_SHORE,
        position=Position(
            tiles=_ROCKS,
            explorers={"red1": "D4 aboard"},
            ships=["D4"],
            creatures=["shark E3", "octopus E2"],
        ),
        actions=["sail D4 E3", "sail E3 E2"],
        outcome=Outcome(
            {"red1": "E3 aboard"},
            ships=["E3"],
            creatures=["shark E3", "octopus E2"],
            refusal=WayBarred,
        ),
    ),
    "swim-and-board": Example(
        title=_("Swim, board and sail"),
        caption=_("Boarding is not swimming, so Red does all three in one turn."),
        scene=_SHORE,
        position=Position(tiles=_ROCKS, explorers={"red1": "F3"}, ships=["E3"]),
        actions=["move red1 E3", "board red1 E3", "sail E3 D3"],
        outcome=Outcome({"red1": "D3 aboard"}, ships=["D3"]),
    ),
    "just-in": Example(
        title=_("Getting wet uses up the swim"),
        caption=_("Red slips into the sea, and can swim no farther until next turn."),
        scene=_SHORE,
        position=Position(tiles=_ROCKS, explorers={"red1": "E4", "red2": "F4"}),
        actions=["move red1 E3", "move red1 E2"],
        outcome=Outcome({"red1": "E3"}, refusal=SwimSpent),
    ),
    "landing": Example(
        title=_("Going ashore"),
        caption=_("Red swims to the red space with one move, and lands with another."),
        scene=("B2", "B3", "C1", "C2"),
        position=Position(explorers={"red1": "B3", "blue1": "C2"}),
        actions=["move red1 B2", "land red1"],
        outcome=Outcome({"red1": "safe"}),
    ),
    "ring-by-ring": Example(
        title=_("One ring at a time"),
        caption=_("Blue's tile touches the sea, but it cannot be chosen while any rock is left."),
        scene=patch("E4"),
        position=Position(
            step="sink",
            tiles={"D5": "rock ship", "E5": "land ship", "F5": "land ship"},
            explorers={"red1": "D5", "blue1": "F5"},
        ),
        actions=["sink F5"],
        outcome=Outcome(refusal=LowerGroundFirst),
    ),
    "whirlpool": Example(
        title=_("A whirlpool"),
        caption=_(
            "One rock takes four more tiles down with it, and a ship, and everyone there. "
            "Red stood just far enough away."
        ),
        scene=patch("E4", "D6", "F6"),
        position=Position(
            step="sink",
            tiles={**_HEADLAND, "E4": "rock whirlpool", "D6": "rock ship", "F6": "citadel ship"},
            explorers={"blue1": "E5", "blue2": "F4", "green1": "E3 aboard", "red1": "F6"},
            ships=["E3"],
        ),
        actions=["sink E4"],
        outcome=Outcome(
            dict.fromkeys(["blue1", "blue2", "green1"], "lost"), sunk=["E4", "D5", "E5", "F4", "F5"]
        ),
    ),
    "octopus": Example(
        title=_("The octopus feeds the shark"),
        caption=_(
            "The shark could not touch Blue's crew until the octopus pulled the ship from under "
            "them."
        ),
        scene=_SHORE,
        position=Position(
            step="creature",
            roll="octopus 1",
            tiles=_ROCKS,
            explorers={"blue1": "E3 aboard", "blue2": "E3 aboard", "red1": "F4"},
            ships=["E3"],
            creatures=["octopus E2", "shark E3"],
        ),
        actions=["steer octopus E2 E3"],
        outcome=Outcome({"blue1": "lost", "blue2": "lost"}, creatures=["octopus E3", "shark E3"]),
    ),
    "dive": Example(
        title=_("A sea monster dives"),
        caption=_(
            "It ignores the green swimmer, surfaces under Blue's ship and swallows it whole. "
            "It could have come from anywhere on the board."
        ),
        scene=_SHORE,
        position=Position(
            step="creature",
            roll="monster dive",
            tiles=_ROCKS,
            explorers={"blue1": "D4 aboard", "green1": "D3"},
            ships=["D4"],
            creatures=["monster E2"],
        ),
        actions=["steer monster E2 D4"],
        outcome=Outcome({"blue1": "lost"}, creatures=["monster D4"]),
    ),
    "escort": Example(
        title=_("Under escort"),
        caption=_("The dolphin swims with Red, straight into the shark's hex, and Red is safe."),
        scene=_SHORE,
        position=Position(
            tiles=_ROCKS, explorers={"red1": "E3 dolphin"}, creatures=["dolphin E3", "shark E2"]
        ),
        actions=["move red1 E2"],
        outcome=Outcome({"red1": "E2 dolphin"}, creatures=["dolphin E2", "shark E2"]),
    ),
    "lured-away": Example(
        title=_("Stealing a dolphin"),
        caption=_(
            "Red calls Blue's dolphin over to a red swimmer. The shark was waiting for just that."
        ),
        scene=_SHORE,
        position=Position(
            step="creature",
            roll="dolphin 1",
            tiles=_ROCKS,
            explorers={"blue1": "E3 dolphin", "red1": "E2"},
            creatures=["dolphin E3", "shark E3"],
        ),
        actions=["steer dolphin E3 E2"],
        outcome=Outcome(
            {"blue1": "lost", "red1": "E2 dolphin"}, creatures=["dolphin E2", "shark E3"]
        ),
    ),
}
