"""What each step asks of the seat that decides, and how that looks to the others."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine import course
from games.engine.hexes import Hex
from games.engine.pieces import SHIP, STARFISH
from games.engine.state import Step, View
from games.wording.pieces import FACES


class Prompt(NamedTuple):
    mine: StrOrPromise
    theirs: StrOrPromise


_PROMPTS = {
    (Step.PLACE, None): Prompt(_("Place one of yours on the island"), _("Placing on the island")),
    (Step.LAUNCH, None): Prompt(_("Launch a ship at the coast"), _("Launching a ship")),
    (Step.MOVE, None): Prompt(_("Move your people and ships"), _("Moving")),
    (Step.RIDE, "dolphin"): Prompt(_("Ride the dolphin"), _("Riding a dolphin")),
    (Step.RIDE, "wind"): Prompt(_("Sail with the wind"), _("Sailing with the wind")),
    (Step.SINK, None): Prompt(_("Sink a tile"), _("Sinking a tile")),
    (Step.PICK, "ship"): Prompt(_("Pick who boards the ship"), _("Picking who boards")),
    (Step.PICK, "dolphin"): Prompt(
        _("Pick whom the dolphin protects"), _("Picking whom the dolphin protects")
    ),
    (Step.PICK, "parting"): Prompt(
        _("Pick whom the dolphin leaves"), _("Picking whom the dolphin leaves")
    ),
    (Step.CREATURE, None): Prompt(_("Steer one {creature}"), _("Steering one {creature}")),
    (Step.DEFEND, None): Prompt(
        _("The {creature} attacks you on {hex}"), _("Answering the {creature} on {hex}")
    ),
}

_FOR_A_FACE: dict[str | None, Prompt] = {
    SHIP: Prompt(_("Steer one empty ship"), _("Steering an empty ship")),
    STARFISH: Prompt(
        _("Steer any one creature or empty ship"), _("Steering a creature or an empty ship")
    ),
}

NOT_NOW = {
    Step.PLACE: _("You cannot do that now. Place one of yours on the island first"),
    Step.LAUNCH: _("You cannot do that now. Launch a ship first"),
    Step.MOVE: _("You cannot do that now. Make your moves, or end them"),
    Step.RIDE: _("You cannot do that now. Go on with the ride, or end it"),
    Step.SINK: _("You cannot do that now. Sink a tile first"),
    Step.PICK: _("You cannot do that now. Pick a swimmer first"),
    Step.CREATURE: _("You cannot do that now. Steer what you rolled, or end your turn"),
    Step.DEFEND: _("You cannot do that now. Defend, or let the attack happen"),
}
"""The answer to an action that belongs to another step."""

_HALTS = {
    course.PAUSED: _("Nobody can move until it is resumed."),
    course.STOPPED: _("It was stopped before its end."),
    course.VOID: _("It was declared void, and counts for nothing."),
}

ENDINGS = {
    "volcano": _("The volcano has erupted."),
    "last-explorer": _("Nobody is left to save."),
    "last-tile": _("The heart of the island has sunk."),
    "stalled": _("Ten rounds have passed with nobody saved or lost."),
    "resignation": _("All but one have resigned."),
}


def prompt(view: View, halt: str | None = None) -> str:
    if halt:
        return str(_HALTS[halt])
    if view.result:
        return str(ENDINGS[view.result.cause])
    kind = view.steered or (view.roll.creature if view.roll else None)
    is_mine = view.seat == view.viewer
    return _asked_in(get_language(), view.step, view.occasion, kind, view.focus, is_mine=is_mine)


@lru_cache(maxsize=4096)
def _asked_in(
    language: str,
    step: Step,
    occasion: str | None,
    kind: str | None,
    hex: Hex | None,
    *,
    is_mine: bool,
) -> str:
    wording = _PROMPTS[step, occasion]
    if step is Step.CREATURE:
        wording = _FOR_A_FACE.get(kind, wording)
    text = wording.mine if is_mine else wording.theirs
    return text.format(creature=FACES[kind] if kind else "", hex=hex)
