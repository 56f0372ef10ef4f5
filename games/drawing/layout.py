"""How the pieces of one hex share it: in rows, as large as will fit."""

from collections.abc import Sequence
from typing import NamedTuple

STANDING_WIDTH = 66
SWIMMER_WIDTH = 76
CREATURE_WIDTH = 90
PAIR_WIDTH = 116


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
    Plan(0.7, {4: 1}),
    Plan(0.6, {2: 2}),
    Plan(0.52, {-10: 2, 20: 1}),
    Plan(0.46, {-22: 2, 19: 2}),
    Plan(0.44, {-16: 3, 21: 2}),
    Plan(0.42, {-19: 3, 17: 3}),
    Plan(0.38, {-30: 2, -2: 3, 27: 2}),
    Plan(0.37, {-29: 3, -1: 3, 27: 2}),
    Plan(0.35, {-29: 3, -1: 4, 27: 2}),
    Plan(0.33, {-28: 3, -2: 4, 24: 3}),
)
"""The plans for one piece, two pieces, and so on."""

BELOW_A_SHIP = (
    Plan(0.48, {25: 1}),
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
    if plans is OPEN_HEX and len(widths) <= 2 and min(widths) >= CREATURE_WIDTH:
        return _sprawl(widths)
    plan = plans[len(widths) - 1]
    slots: list[Slot] = []
    for y, count in plan.rows.items():
        row = widths[len(slots) : len(slots) + count]
        room = 84 if abs(y) < 25 else 72
        scale = min(plan.largest, room / sum(row))
        # The middle of a hex is its widest part, so a row there spreads out to show what is behind.
        spacing = room / sum(row) if abs(y) <= 10 else scale
        left = -sum(row) * spacing / 2
        for width in row:
            slots.append(Slot(left + width * spacing / 2, y, scale))
            left += width * spacing
    return slots


def _sprawl(widths: Sequence[int]) -> list[Slot]:
    """Long figures fill a hex alone, and two of them lie better aslant than side by side."""
    if len(widths) == 1:
        return [Slot(0, 0, 76 / widths[0])]
    return [Slot(-9, -18, 54 / widths[0]), Slot(9, 17, 54 / widths[1])]


def berth(neighbours: int) -> Slot:
    """A ship draws back and shrinks as swimmers and creatures join it."""
    if neighbours == 0:
        return Slot(0, -3, 0.84)
    return Slot(0, -18, 0.72) if neighbours <= 3 else Slot(0, -24, 0.66)


def benches(crew: int, ship: Slot) -> list[Slot]:
    """The crew sit side by side, with their numbers just clear of the hull."""
    scale = {1: 0.7, 2: 0.6, 3: 0.5}[crew]
    return [
        Slot((bench - (crew - 1) / 2) * 60 * scale, 21 - 40 * scale, scale).within(ship)
        for bench in range(crew)
    ]


BACK_ALONE = Slot(0, 4, 0.5)
BACK_ASIDE = Slot(-25, -17, 0.34)
"""A tile's back shown face up, on an empty tile and on one where somebody stands."""

ISLE_SLOTS = (
    Slot(87, 44, 0.52),
    Slot(38, 98, 0.52),
    Slot(138, 40, 0.52),
    Slot(36, 38, 0.52),
    Slot(189, 44, 0.52),
    Slot(28, 158, 0.52),
)
"""One for each colour, measured inward from the isle's corner."""
