"""How the pieces of one hex share it: in rows, as large as will fit."""

from collections.abc import Sequence
from typing import NamedTuple


class Slot(NamedTuple):
    """Where a symbol goes, from the middle of its hex. At scale 1 a symbol is 100 units tall."""

    x: float
    y: float
    scale: float

    def within(self, outer: "Slot") -> "Slot":
        return Slot(
            outer.x + self.x * outer.scale, outer.y + self.y * outer.scale, self.scale * outer.scale
        )

    def __str__(self) -> str:
        scale = f"{self.scale:.2f}".removeprefix("0")
        return f"matrix({scale} 0 0 {scale} {round(self.x)} {round(self.y)})"


class Plan(NamedTuple):
    largest: float
    rows: dict[int, int]
    """How many pieces stand at each height, from the back to the front."""


OPEN_HEX = (
    Plan(0.84, {-1: 1}),
    Plan(0.62, {0: 2}),
    Plan(0.54, {-20: 1, 14: 2}),
    Plan(0.47, {-21: 2, 18: 2}),
    Plan(0.44, {-16: 3, 21: 2}),
    Plan(0.42, {-19: 3, 17: 3}),
    Plan(0.38, {-30: 2, -2: 3, 27: 2}),
    Plan(0.37, {-29: 3, -1: 3, 27: 2}),
    Plan(0.35, {-29: 3, -1: 4, 27: 2}),
    Plan(0.33, {-28: 3, -2: 4, 24: 3}),
)
"""The plans for one piece, two pieces, and so on."""

BELOW_A_SHIP = (
    Plan(0.5, {23: 1}),
    Plan(0.44, {20: 2}),
    Plan(0.39, {19: 3}),
    Plan(0.37, {10: 2, 29: 2}),
    Plan(0.33, {10: 3, 31: 2}),
    Plan(0.3, {10: 4, 32: 2}),
    Plan(0.28, {8: 4, 29: 3}),
)


def arrange(widths: Sequence[int], plans: Sequence[Plan]) -> list[Slot]:
    """A slot for each of these pieces, of which there may be as many as there are plans."""
    if not widths:
        return []
    plan = plans[len(widths) - 1]
    slots: list[Slot] = []
    for y, count in plan.rows.items():
        row = widths[len(slots) : len(slots) + count]
        room = 84 if abs(y) < 25 else 72
        scale = min(plan.largest, room / sum(row))
        left = -sum(row) * scale / 2
        for width in row:
            slots.append(Slot(left + width * scale / 2, y, scale))
            left += width * scale
    return slots


def berth(neighbours: int) -> Slot:
    """A ship draws back and shrinks as swimmers and creatures join it."""
    if neighbours == 0:
        return Slot(0, -2, 0.88)
    return Slot(0, -19, 0.74) if neighbours <= 3 else Slot(0, -25, 0.68)


def benches(crew: int, ship: Slot) -> list[Slot]:
    """The crew sit side by side, with their numbers just clear of the hull."""
    scale = 0.5 if crew == 3 else 0.58
    return [
        Slot((bench - (crew - 1) / 2) * 60 * scale, 21 - 40 * scale, scale).within(ship)
        for bench in range(crew)
    ]


ISLE_SLOTS = (
    Slot(97, 45, 0.56),
    Slot(48, 122, 0.56),
    Slot(144, 41, 0.56),
    Slot(50, 49, 0.56),
    Slot(191, 45, 0.56),
    Slot(28, 84, 0.56),
)
"""One for each colour, measured inward from the isle's corner."""
