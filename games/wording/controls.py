"""The words that the board's script puts on its buttons and hints."""

from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.wording.explorers import LETTERS
from games.wording.pieces import BACKS, COLOURS, HAND_TILES


def control_words() -> dict[str, Any]:
    return {
        "verbs": {
            "place": _("Place on {hex}"),
            "launch": _("Launch on {hex}"),
            "move": _("Go to {hex}"),
            "board": _("Board the ship"),
            "jump": _("Jump overboard"),
            "land": _("Go ashore"),
            "sail": _("Sail to {hex}"),
            "play": _("Play this tile"),
            "sink": _("Sink {hex}"),
            "steer": _("Steer to {hex}"),
            "pass": _("Protect another swimmer"),
            "undo": _("Undo"),
            "defend": _("Defend"),
            "allow": _("Let it happen"),
        },
        "done": {
            "move": _("End my moves"),
            "ride": _("End the ride"),
            "creature": _("End my turn"),
        },
        "hints": {
            "piece": _("Tap an outlined hex to take up a piece."),
            "target": _("Tap a gold hex; its dots are the cost."),
            "spot": _("Tap a gold hex."),
            "lost": _("Careful: you would lose {who}."),
            "tipped": _("Careful: {who} would be tipped into the water."),
            "value": _("Choose a value, then tap a gold tile."),
            "sink": _("Tap a marked tile."),
            "which": _("Which one?"),
            "confirm": _("This cannot be undone."),
            "defend": _("A tile in your hand can stop this. Defending spends it."),
            "stuck": _("Nothing that you hold can answer this."),
            "inspect": _("On {hex}:"),
            "waiting": _("Tap any hex for a closer look."),
        },
        "cancel": _("Cancel"),
        "lostHere": _("Lost here: {who}"),
        "letters": LETTERS,
        "colours": list(COLOURS),
        "worth": _("worth {value}"),
        "yourTurn": _("Your turn"),
        "unsent": _("That did not reach the server. Check your connection and try again."),
        "names": {key: capfirst(str(name)) for key, name in (BACKS | COLOURS).items()},
        "tiles": {back: str(effect) for back, effect in HAND_TILES.items()},
    }
