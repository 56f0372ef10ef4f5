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
            "walk": _("Walk to {hex}"),
            "plunge": _("Jump into the sea on {hex}"),
            "swim": _("Swim to {hex}"),
            "board": _("Board the ship on {hex}"),
            "jump": _("Jump overboard"),
            "land": _("Go ashore"),
            "landOne": _("Land {who}"),
            "landAll": _("Land all on {hex}"),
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
            "piece": _("Drag or tap a piece in an outlined hex."),
            "target": _("Tap a gold hex; its dots are the cost."),
            "near": _("Farther hexes will light up when the server has answered."),
            "spot": _("Tap a gold hex."),
            "lost": _("Careful: you would lose {who}."),
            "tipped": _("Careful: {who} would be tipped into the water."),
            "falls": _("{who} would fall into the sea. This cannot be undone."),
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
        "sending": {
            "slow": _("Waiting for the server…"),
            "unanswered": _("No answer came. That move may not have been played."),
            "unsent": _("That move did not reach the server. Please make it again."),
            "failed": _("The server could not take that move. Please try again."),
        },
        "names": {key: capfirst(str(name)) for key, name in (BACKS | COLOURS).items()},
        "tiles": {back: str(effect) for back, effect in HAND_TILES.items()},
    }
