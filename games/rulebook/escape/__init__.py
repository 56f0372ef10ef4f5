"""The rulebook of Escape. Its prose is in `templates/rulebook/escape/`."""

from django.utils.translation import gettext_lazy as _

from games.engine.effects import Appears, RaisesShip, Whirlpool
from games.engine.rulesets import CURRENT
from games.engine.rulesets.escape.box import BOX
from games.engine.turns import IDLE_ROUNDS
from games.rulebook.book import Chapter, Rulebook
from games.rulebook.escape.examples import EXAMPLES

RULEBOOK = Rulebook(
    ruleset=CURRENT["escape"],
    chapters=(
        Chapter("goal", _("The idea")),
        Chapter("set-up", _("Setting up")),
        Chapter("moving", _("Moving")),
        Chapter("sinking", _("Sinking a tile")),
        Chapter("creatures", _("The creatures")),
        Chapter("dolphins", _("Dolphins")),
        Chapter("end", _("The end")),
        Chapter("options", _("Table options")),
    ),
    effects={
        Appears("shark"): _("Appears, and eats whoever fell in."),
        Appears("monster"): _("Appears, and eats whoever fell in."),
        Appears("octopus"): _("Appears, and harms nobody yet."),
        Appears("dolphin"): _("Appears, and protects one swimmer."),
        RaisesShip(): _("Appears, empty."),
        Whirlpool(takes_land=True): _("Clears seven hexes, tiles and all."),
    },
    creatures={
        "shark": _("Eats swimmers."),
        "octopus": _("Wrecks a manned ship; the crew swims."),
        "monster": _("Eats swimmers, and any ship whole."),
        "dolphin": _("Shields one swimmer from creatures."),
    },
    in_brief={
        "winning": _("The most Atlanteans saved. All count the same."),
        "room": _("Three, all game."),
        "ships": _("They start in fixed places. An octopus or sea monster blocks them."),
        "swimming": _("Swim one hex, then board or land in the same turn."),
        "sinking": _("Ring by ring, from the outside in."),
        "new_ship": _("It appears empty."),
        "whirlpools": _("Take the tiles around them too."),
        "creatures": _("Shark, octopus, sea monster and dolphin. A second die gives the range."),
        "dolphins": _("A creature that stays to protect a swimmer."),
        "hand": _("None. Every back acts at once."),
        "end": _("When everyone is safe or lost."),
    },
    examples=EXAMPLES,
    facts={
        "atlanteans": BOX.atlanteans,
        "ships": [(players, len(hexes)) for players, hexes in BOX.starting_ships.items()],
        "idle_rounds": IDLE_ROUNDS,
    },
)
