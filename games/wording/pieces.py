"""What the pieces are called."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

COLOURS = {
    "red": _("red"),
    "blue": _("blue"),
    "green": _("green"),
    "yellow": _("yellow"),
    "white": _("white"),
    "orange": _("orange"),
}

TERRAINS = {
    "beach": _("beach"),
    "forest": _("forest"),
    "mountain": _("mountain"),
    "rock": _("rock"),
    "land": pgettext_lazy("terrain", "land"),
    "citadel": _("citadel"),
    "acropolis": _("Acropolis"),
}

CREATURES = {
    "shark": _("shark"),
    "whale": _("whale"),
    "serpent": _("serpent"),
    "octopus": _("octopus"),
    "monster": _("sea monster"),
    "dolphin": _("dolphin"),
}

FACES = {**CREATURES, "ship": _("ship"), "starfish": _("starfish")}
"""What the first die can show."""

BACKS = {
    **CREATURES,
    "ship": _("ship"),
    "whirlpool": _("whirlpool"),
    "volcano": _("volcano"),
    "wind": _("wind"),
    "move-serpent": _("move a serpent"),
    "move-shark": _("move a shark"),
    "move-whale": _("move a whale"),
    "cancel-shark": _("repel a shark"),
    "cancel-whale": _("repel a whale"),
}

HAND_TILES = {
    "dolphin": _("Before you move: one of your swimmers rides up to three hexes, for free."),
    "wind": _("Before you move: a ship that you may sail goes up to three hexes, for free."),
    "move-serpent": _("Before you move: send a serpent to any empty sea hex."),
    "move-shark": _("Before you move: send a shark to any empty sea hex."),
    "move-whale": _("Before you move: send a whale to any empty sea hex."),
    "cancel-shark": _("You will be offered this when another player sets a shark on you."),
    "cancel-whale": _("You will be offered this when another player sets a whale on your ship."),
}


def roll_name(face: str) -> str:
    """``shark``, ``shark 2`` or ``shark dive``."""
    creature, _space, distance = face.partition(" ")
    if not distance:
        return str(FACES[creature])
    how_far = _("dive") if distance == "dive" else distance
    return f"{FACES[creature]}, {how_far}"
