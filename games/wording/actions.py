"""Actions in words, for those who play from a list rather than on the board."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from games.engine import actions
from games.engine.actions import Action
from games.wording.explorers import explorer_name
from games.wording.pieces import BACKS, COLOURS, FACES


def describe_action(action: Action) -> str:
    return capfirst(_wording(action).format(**details_of(action)))


def details_of(action: Action) -> dict[str, object]:
    """Each of its fields by name, with pieces and colours in the reader's language."""
    details = asdict(action)
    for field, names in (("colour", COLOURS), ("back", BACKS), ("creature", FACES)):
        if details.get(field):
            details[field] = names[details[field]]
    if "explorer" in details:
        details["explorer"] = explorer_name(details["explorer"])
    return details


def _wording(action: Action) -> str:
    match action:
        case actions.Place(value=None):
            return _("place on {target}")
        case actions.Place(colour=None):
            return _("place one worth {value} on {target}")
        case actions.Place():
            return _("place one worth {value} ({colour}) on {target}")
        case actions.Play(origin=None):
            return _("play a tile: {back}")
        case actions.Steer(origin=origin, target=target) if origin == target:
            return _("pass the dolphin on {origin} to another swimmer")
    return {
        "launch": _("launch a ship on {target}"),
        "move": _("{explorer} goes to {target}"),
        "board": _("{explorer} boards the ship on {target}"),
        "jump": _("{explorer} jumps overboard"),
        "land": _("{explorer} goes ashore"),
        "sail": _("sail from {origin} to {target}"),
        "play": _("play a tile: {back}, from {origin} to {target}"),
        "sink": _("sink {target}"),
        "pick": _("pick {explorer}"),
        "steer": _("steer the {creature} from {origin} to {target}"),
        "defend": _("defend"),
        "allow": _("let it happen"),
        "done": _("end this step"),
        "undo": _("undo"),
    }[action.verb]
