"""The worked examples of Survive. Red is to play in each."""

from django.utils.translation import gettext_lazy as _

from games.engine.position import Position
from games.engine.rulesets.survive.violations import CoastFirst, SeaMoveSpent
from games.engine.violations import NotYourShip
from games.rulebook.example import Example, Outcome, patch

_SHORE = patch("E3")
_COAST = {"E4": "beach wind", "F3": "beach wind", "F4": "forest dolphin"}

EXAMPLES = {
    "setting-sail": Example(
        title=_("Three points, one getaway"),
        caption=_("Red walks to the beach, steps onto the ship and sails it one hex."),
        scene=_SHORE,
        position=Position(tiles=_COAST, explorers={"red1": "F4"}, ships=["D4"]),
        actions=["move red1 E4", "board red1 D4", "sail D4 D3"],
        outcome=Outcome({"red1": "D3 aboard"}, ships=["D3"]),
    ),
    "outnumbered": Example(
        title=_("A passenger does not steer"),
        caption=_("Blue has two aboard and Red has one, so only Blue can sail this ship."),
        scene=_SHORE,
        position=Position(
            tiles=_COAST,
            explorers={"red1": "E3 aboard", "blue1": "E3 aboard", "blue2": "E3 aboard"},
            ships=["E3"],
        ),
        actions=["sail E3 E2"],
        outcome=Outcome(ships=["E3"], refusal=NotYourShip),
    ),
    "one-sea-move": Example(
        title=_("Swim now, climb aboard next turn"),
        caption=_(
            "Red swims to the ship. Climbing in would be a second sea move, so it has to wait, "
            "though Red has points left."
        ),
        scene=_SHORE,
        position=Position(tiles=_COAST, explorers={"red1": "E2"}, ships=["E3"]),
        actions=["move red1 E3", "board red1 E3"],
        outcome=Outcome({"red1": "E3"}, ships=["E3"], refusal=SeaMoveSpent),
    ),
    "landing": Example(
        title=_("Going ashore"),
        caption=_(
            "One point brings the ship to a landing hex, and two more land both red explorers. "
            "The ship is now Blue's to sail."
        ),
        scene=("B2", "B3", "C1", "C2"),
        position=Position(
            explorers={"red1": "B3 aboard", "red2": "B3 aboard", "blue1": "B3 aboard"},
            ships=["B3"],
        ),
        actions=["sail B3 B2", "land red1", "land red2"],
        outcome=Outcome({"red1": "safe", "red2": "safe", "blue1": "B2 aboard"}, ships=["B2"]),
    ),
    "coast-first": Example(
        title=_("The coast goes first"),
        caption=_(
            "Red would like to sink Blue's beach, but it has land on every side, and another "
            "beach lies by the sea."
        ),
        scene=patch("E5", "D4", "E3", "F4"),
        position=Position(
            step="sink",
            tiles={
                **dict.fromkeys(["E4", "E5"], "beach wind"),
                **dict.fromkeys(["D5", "E6", "F4", "F5"], "forest dolphin"),
                **dict.fromkeys(["D6", "F6"], "mountain shark"),
            },
            explorers={"blue1": "E5", "red1": "E4"},
        ),
        actions=["sink E5"],
        outcome=Outcome(refusal=CoastFirst),
    ),
    "crowded-ship": Example(
        title=_("Four swimmers, three places"),
        caption=_(
            "The beach hides a ship. Red sank it, so Red chooses who boards: both red explorers "
            "and the green one."
        ),
        scene=_SHORE,
        position=Position(
            step="sink",
            tiles={**_COAST, "E4": "beach ship"},
            explorers=dict.fromkeys(["red1", "red2", "blue1", "green1"], "E4"),
        ),
        actions=["sink E4", "pick red1", "pick red2", "pick green1"],
        outcome=Outcome(
            dict.fromkeys(["red1", "red2", "green1"], "E4 aboard"), ships=["E4"], sunk=["E4"]
        ),
    ),
    "whirlpool": Example(
        title=_("A whirlpool"),
        caption=_(
            "It takes the explorer who fell in, and the ship, crew and shark next to it. "
            "Red, on dry land, is unharmed."
        ),
        scene=patch("E4"),
        position=Position(
            step="sink",
            tiles={
                "E4": "forest whirlpool",
                "E5": "forest ship",
                "F4": "forest ship",
                "F5": "mountain shark",
            },
            explorers={"blue1": "E4", "green1": "E3 aboard", "red1": "E5"},
            ships=["E3"],
            creatures=["shark D5"],
        ),
        actions=["sink E4"],
        outcome=Outcome({"blue1": "lost", "green1": "lost"}, sunk=["E4"]),
    ),
    "whale": Example(
        title=_("The whale wrecks a ship"),
        caption=_(
            "The whale stops at Blue's ship and smashes it. The crew live, as swimmers, "
            "with a shark one hex away."
        ),
        scene=_SHORE,
        position=Position(
            step="creature",
            roll="whale",
            tiles=_COAST,
            explorers={"blue1": "E3 aboard", "blue2": "E3 aboard"},
            ships=["E3"],
            creatures=["whale E2", "shark D4"],
        ),
        actions=["steer whale E2 E3"],
        outcome=Outcome({"blue1": "E3", "blue2": "E3"}, creatures=["whale E3", "shark D4"]),
    ),
    "serpent": Example(
        title=_("The serpent leaves nothing"),
        caption=_("It swallows the ship, its crew and the swimmer alongside."),
        scene=_SHORE,
        position=Position(
            step="creature",
            roll="serpent",
            tiles=_COAST,
            explorers={"blue1": "E3 aboard", "green1": "E3"},
            ships=["E3"],
            creatures=["serpent D3"],
        ),
        actions=["steer serpent D3 E3"],
        outcome=Outcome({"blue1": "lost", "green1": "lost"}, creatures=["serpent E3"]),
    ),
    "dolphin-ride": Example(
        title=_("A lift from a dolphin"),
        caption=_(
            "The dolphin carries Red round the shark to the ship. The ride was not a sea move, "
            "so Red can spend a point to climb aboard at once."
        ),
        scene=_SHORE,
        position=Position(
            tiles={"E4": "beach wind", "F4": "forest dolphin"},
            explorers={"red1": "F3"},
            ships=["D4"],
            creatures=["shark E3"],
            hands={"1": ["dolphin"]},
        ),
        actions=["play dolphin", "move red1 E2", "move red1 D3", "move red1 D4", "board red1 D4"],
        outcome=Outcome({"red1": "D4 aboard"}, ships=["D4"], creatures=["shark E3"]),
    ),
    "defence": Example(
        title=_("Driving off a shark"),
        caption=_(
            "Red sends the shark after two swimmers. Blue plays a tile: the shark leaves the "
            "game, and Green is spared too."
        ),
        scene=_SHORE,
        position=Position(
            step="creature",
            roll="shark",
            tiles=_COAST,
            explorers={"blue1": "E3", "green1": "E3"},
            creatures=["shark E2"],
            hands={"2": ["cancel-shark"]},
        ),
        actions=["steer shark E2 E3", "defend"],
        outcome=Outcome(),
    ),
}
