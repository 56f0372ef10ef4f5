"""How help puts pieces, chances and a bot's advice into words."""

from fractions import Fraction

from django.utils.translation import gettext as _

from games.engine import actions
from games.engine.pieces import COLOUR_OF
from games.engine.state import Step
from games.wording.actions import details_of
from games.wording.explorers import explorer_name
from games.wording.pieces import BACKS


def piece_name(piece: str) -> str:
    return explorer_name(piece) if piece in COLOUR_OF else str(BACKS[piece])


def chance_in_words(chance: Fraction) -> str:
    if chance.denominator == 1:
        return _("certain") if chance else _("no chance")
    return _("{some} in {all} ({percent}%)").format(
        some=chance.numerator, all=chance.denominator, percent=round(100 * chance)
    )


def advice_in_words(action: actions.Action, step: Step) -> str:
    return _sentence(action, step).format(**details_of(action))


def _sentence(action: actions.Action, step: Step) -> str:
    match action:
        case actions.Place(colour=str()):
            return _("Place a {colour} explorer worth {value} on {target}.")
        case actions.Place(value=int()):
            return _("Place an explorer worth {value} on {target}.")
        case actions.Play(origin=str()):
            return _("Play “{back}”, from {origin} to {target}.")
        case actions.Steer(origin=origin, target=target) if origin == target:
            return _("Pass the dolphin on {origin} to another swimmer.")
        case actions.Done() if step is Step.CREATURE:
            return _("End your turn.")
    return {
        "place": _("Place an Atlantean on {target}."),
        "launch": _("Launch a ship on {target}."),
        "move": _("Move {explorer} to {target}."),
        "board": _("Put {explorer} aboard the ship on {target}."),
        "jump": _("Let {explorer} jump overboard."),
        "land": _("Take {explorer} ashore."),
        "sail": _("Sail from {origin} to {target}."),
        "play": _("Play “{back}”."),
        "sink": _("Sink {target}."),
        "pick": _("Choose {explorer}."),
        "steer": _("Steer the {creature} from {origin} to {target}."),
        "defend": _("Defend."),
        "allow": _("Let it happen."),
        "done": _("Move no further."),
    }[action.verb]
