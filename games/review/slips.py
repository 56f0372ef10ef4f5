"""A slip as a page shows it: its reason, and both ways drawn on the part of the board at stake."""

from functools import cached_property
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.advice.explaining import slip_in_words
from games.advice.reasons import legal_part
from games.advice.sketches import Sketch, sketch
from games.advice.verdicts import Slip
from games.drawing.board import draw_diagram
from games.drawing.geometry import CENTRES, HALF_WIDTH, ROW_STEP
from games.engine.hexes import HEXES, Hex
from games.engine.notation import parse
from games.engine.ruleset import Ruleset
from games.engine.state import State, View

LEAST_REACH = 5 * HALF_WIDTH, 2 * ROW_STEP
"""How far a picture goes from its middle, across and down, even if one hex is all that matters."""


def remembered_view(rules: Ruleset[Any], state: State, seat: int) -> View:
    """With the values that the seat placed, since its decisions are judged as if it knew them."""
    view = rules.view(state, seat)
    return replace(view, known_values={**rules.memory(state, seat), **view.known_values})


class ShownSlip:
    """`state` is where the slip began, and `played` is the rest of the turn from there."""

    def __init__(
        self, rules: Ruleset[Any], state: State, slip: Slip, played: tuple[str, ...], is_own: bool
    ) -> None:
        self._rules, self._slip = rules, slip
        self._view = remembered_view(rules, state, state.seat)
        self._played = legal_part(rules, self._view, list(map(parse, played)))
        self.reason = slip_in_words(slip, own_values=is_own)

    @cached_property
    def better(self) -> Sketch:
        return sketch(self._rules, self._view, list(map(parse, self._slip.instead)))

    @cached_property
    def played(self) -> Sketch:
        return sketch(self._rules, self._view, self._played)

    def better_picture(self) -> SafeString:
        return self._picture(self.better, _("The better way, on the board"))

    def played_picture(self) -> SafeString:
        return self._picture(self.played, _("What was played, on the board"))

    def _picture(self, drawn: Sketch, label: str) -> SafeString:
        hexes = [*self.played.hexes, *self.better.hexes]
        if reason := self._slip.reason:
            hexes.append(self._view.explorers[reason.explorer])
            hexes += [fate.hunter[1] for fate in (reason.worse, reason.better) if fate.hunter]
        board, around = self._rules.board, _around(hexes) if hexes else None
        diagram = draw_diagram(board, self._view, around=around, label=label)
        return SafeString(f"{diagram.removesuffix('</svg>')}{drawn.drawing}</svg>")


def _around(hexes: list[Hex]) -> list[Hex]:
    """The rectangle that holds these, with a margin."""
    xs, ys = zip(*(CENTRES[hex] for hex in hexes), strict=True)

    def is_near(at: int, all: tuple[int, ...], margin: int, least: int) -> bool:
        reach = max(least, (max(all) - min(all)) / 2 + margin)
        return abs(at - (max(all) + min(all)) / 2) <= reach

    across, down = LEAST_REACH
    return [
        hex
        for hex in HEXES
        if is_near(CENTRES[hex].x, xs, 2 * HALF_WIDTH, across)
        and is_near(CENTRES[hex].y, ys, ROW_STEP, down)
    ]
