"""The rulebook of Survive. Its prose is in `templates/rulebook/survive/`."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.engine.pieces import COLOURS
from games.engine.rulesets import CURRENT
from games.engine.rulesets.survive import box
from games.engine.turns import IDLE_ROUNDS
from games.rulebook.book import Chapter, Rulebook
from games.rulebook.survive.examples import EXAMPLES


class Supply(NamedTuple):
    players: int
    values: tuple[int, ...]
    ships: tuple[int, ...]


def _supply(players: int) -> Supply:
    colours = tuple((colour,) for colour in COLOURS[:players])
    return Supply(
        players, box.values_of_a_colour(players, frozenset()), box.ships_to_launch(colours)
    )


RULEBOOK = Rulebook(
    ruleset=CURRENT["survive"],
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
        Chapter("more-players", _("Five or six players")),
    ),
    terrains=box.TERRAINS,
    backs={
        "shark": _("Appears, and eats whoever fell in."),
        "whale": _("Appears, and harms nobody yet."),
        "ship": _("Appears, and picks up three at most."),
        "whirlpool": _("Clears its hex and the sea around."),
        "volcano": _("Ends the game."),
    },
    hand_backs={
        "dolphin": _("Your swimmer rides up to 3 hexes."),
        "wind": _("Sail a ship up to 3 hexes."),
        "move-serpent": _("Send one to any empty sea hex."),
        "move-shark": _("Send one to any empty sea hex."),
        "move-whale": _("Send one to any empty sea hex."),
        "cancel-shark": _("Removes a shark set on you."),
        "cancel-whale": _("Removes a whale set on you."),
    },
    creatures={
        "serpent": _("Eats swimmers, and manned ships whole."),
        "shark": _("Eats swimmers."),
        "whale": _("Wrecks a manned ship; the crew swims."),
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
        "dolphins": _("A tile that carries a swimmer once."),
        "hand": _("Kept in secret, to help you or to repel an attack."),
        "end": _("Sudden, when the volcano turns up."),
    },
    examples=EXAMPLES,
    facts={
        "usual": _supply(4),
        "larger_tables": (_supply(5), _supply(6)),
        "serpents": len(box.SERPENTS),
        "die": [roll.face for roll in box.DIE],
        "idle_rounds": IDLE_ROUNDS,
    },
)
