"""A line of play as numbered marks to lay over the board, and as a list with the same numbers."""

import math
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.advice.wording import advice_in_words
from games.drawing.geometry import CENTRES, WHOLE_BOARD, Point
from games.engine.actions import Action, Done, Sink
from games.engine.hexes import Hex
from games.engine.rehearsal import after, imagined
from games.engine.ruleset import Ruleset
from games.engine.state import State, View

TAIL, TIP = 8, 12
"""How far an arrow keeps from the centres."""
NUMBER_ROOM = 46


class Sketch(NamedTuple):
    steps: list[str]
    hexes: list[Hex]
    drawing: SafeString


def sketch(rules: Ruleset[Any], view: View, actions: Sequence[Action]) -> Sketch:
    """The actions must be legal from this view, whatever is hidden."""
    state, steps, hexes = imagined(rules, view), list[str](), list[Hex]()
    marks, numbers = "", dict[Point, int]()
    for action in actions:
        # Stopping goes without saying, unless nothing was done before it.
        if not (isinstance(action, Done) and steps):
            steps.append(advice_in_words(action, state.step))
        if touched := _touched(state, action):
            marks += _mark(action, touched)
            numbers[_room_beside(touched, numbers)] = len(steps)
            hexes += touched
        state, _events = after(rules, state, action)
    marks += "".join(_number(number, at) for at, number in numbers.items())
    return Sketch(steps, hexes, SafeString(f'<g class="sketch" aria-hidden="true">{marks}</g>'))


def _touched(state: State, action: Action) -> list[Hex]:
    """Where it starts and where it ends, if those differ."""
    origin = state.explorers.get(getattr(action, "explorer", ""), getattr(action, "origin", None))
    return list(dict.fromkeys(filter(None, [origin, getattr(action, "target", None)])))


def _mark(action: Action, touched: list[Hex]) -> str:
    (x, y), (to_x, to_y) = CENTRES[touched[0]], CENTRES[touched[-1]]
    if len(touched) == 1:
        kind, ring = "sinking" if isinstance(action, Sink) else "ring", f'cx="{x}" cy="{y}" r="46"'
        return f'<circle class="casing" {ring}/><circle class="{kind}" {ring}/>'
    neck = round(math.hypot(to_x - x, to_y - y)) - TIP - 30
    angle = round(math.degrees(math.atan2(to_y - y, to_x - x)))
    return (
        f'<path transform="translate({x} {y})rotate({angle})"'
        f' d="M{TAIL}-8H{neck}v-14l30 22-30 22v-14H{TAIL}z"/>'
    )


def _room_beside(touched: list[Hex], taken: Collection[Point]) -> Point:
    """A place for a mark's number that is on the board, and if possible clear of the others."""
    (x, y), (to_x, to_y) = CENTRES[touched[0]], CENTRES[touched[-1]]
    across, away = math.atan2(to_y - y, to_x - x) - math.pi / 2, 42 if len(touched) > 1 else 56
    angles = (across + math.radians(turn) for turn in (0, 180, 60, 240, 120, 300))
    x, y = (x + to_x) // 2, (y + to_y) // 2
    places = [Point(round(x + away * math.cos(a)), round(y + away * math.sin(a))) for a in angles]

    def room(at: Point) -> float:
        edges = at.x, at.y, WHOLE_BOARD.width - at.x, WHOLE_BOARD.height - at.y
        return min(NUMBER_ROOM, 2 * min(edges), *(math.dist(at, other) for other in taken))

    return max(places, key=room)


def _number(number: int, at: Point) -> str:
    return (
        f'<g class="number" transform="translate({at.x} {at.y})">'
        f'<circle r="22"/><text y="11">{number}</text></g>'
    )
