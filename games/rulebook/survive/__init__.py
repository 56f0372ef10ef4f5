"""The rulebook of Survive. Its prose is in `templates/rulebook/survive/`."""

from typing import NamedTuple, cast

from django.utils.translation import gettext_lazy as _

from games.engine.effects import Appears, Erupts, RaisesShip, Repels, Ride, Summons, Whirlpool
from games.engine.rulesets import CURRENT
from games.engine.rulesets.survive.box import SurviveBox
from games.engine.turns import IDLE_ROUNDS
from games.rulebook.book import Chapter, Rulebook
from games.rulebook.survive.dolphin_examples import DOLPHIN_EXAMPLES
from games.rulebook.survive.examples import EXAMPLES

_RULES = CURRENT["survive"]
_BOX = cast("SurviveBox", _RULES.box(()))


class Supply(NamedTuple):
    players: int
    values: tuple[int, ...]
    ships: tuple[int, ...]


def _supply(players: int) -> Supply:
    return Supply(players, _BOX.values[players], _BOX.ships[players])


RULEBOOK = Rulebook(
    ruleset=_RULES,
    chapters=(
        Chapter("goal", _("The idea")),
        Chapter("set-up", _("Setting up")),
        Chapter("moving", _("Moving")),
        Chapter("sinking", _("Sinking a tile")),
        Chapter("creatures", _("The creatures")),
        Chapter("hand", _("Tiles in your hand")),
        Chapter("end", _("The end")),
        Chapter("secrets", _("Who knows what")),
        Chapter("options", _("Table options")),
        Chapter("dive-dice", _("Dolphins and dive dice")),
        Chapter("more-players", _("Five or six players")),
    ),
    effects={
        Appears("shark"): _("Appears, and eats whoever fell in."),
        Appears("whale"): _("Appears, and harms nobody yet."),
        Appears("dolphin"): _("Appears, and protects one swimmer."),
        RaisesShip(): _("Appears, and picks up three at most."),
        Whirlpool(): _("Clears its hex and the sea around."),
        Whirlpool(spares=("serpent",)): _("Clears its hex and the sea around, but for serpents."),
        Erupts(): _("Ends the game."),
        Ride("swimmer", hexes=3): _("Your swimmer rides up to 3 hexes."),
        Ride("ship", hexes=3): _("Sail a ship up to 3 hexes."),
        Summons("serpent"): _("Send one to any empty sea hex."),
        Summons("shark"): _("Send one to any empty sea hex."),
        Summons("whale"): _("Send one to any empty sea hex."),
        Repels("shark"): _("Removes a shark set on you."),
        Repels("whale"): _("Removes a whale set on you."),
    },
    creatures={
        "serpent": _("Eats swimmers, and manned ships whole."),
        "shark": _("Eats swimmers."),
        "whale": _("Wrecks a manned ship; the crew swims."),
        "dolphin": _("Shields one swimmer from sharks and serpents."),
    },
    in_brief={
        "winning": _("The most treasure saved. Each explorer's value is hidden, even from you."),
        "room": _("One at set-up, then any number."),
        "ships": _("The players launch them. They can sail into danger."),
        "swimming": _("Swim, climb aboard or land: only one of these a turn."),
        "sinking": _("Beach, forest, mountain; the coast first."),
        "new_ship": _("Those who fell in board it for free."),
        "whirlpools": _("Clear the sea around them, but spare the land."),
        "creatures": _("Shark, whale and serpent, each with its own range."),
        "dolphins": _("A tile that carries a swimmer once. With a table option, a protector."),
        "hand": _("Kept in secret, to help you or to repel an attack."),
        "end": _("Sudden, when the volcano turns up."),
    },
    examples=EXAMPLES | DOLPHIN_EXAMPLES,
    facts={
        "usual": _supply(4),
        "larger_tables": (_supply(5), _supply(6)),
        "serpents": len(_BOX.starting_creatures),
        "idle_rounds": IDLE_ROUNDS,
    },
)
