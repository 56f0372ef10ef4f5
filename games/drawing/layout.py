"""How the pieces of one hex or isle share it: in rows, as large as will fit."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

STANDING_WIDTH = 66
SWIMMER_WIDTH = 76
CREATURE_WIDTH = 90


class Slot(NamedTuple):
    """Where a symbol goes, from the middle of its hex. At scale 1 a symbol is 100 units tall."""

    x: float
    y: float
    scale: float


class Plan(NamedTuple):
    largest: float
    rows: dict[int, int]
    """How many pieces stand at each height, from the back to the front."""


OPEN_HEX = (
    Plan(0.76, {3: 1}),
    Plan(0.62, {2: 2}),
    Plan(0.52, {-10: 2, 22: 1}),
    Plan(0.46, {-22: 2, 20: 2}),
    Plan(0.44, {-18: 3, 22: 2}),
)
"""The plans for one piece, two pieces, and so on. More than that are a crowd."""

BELOW_A_SHIP = (Plan(0.5, {26: 1}), Plan(0.46, {23: 2}), Plan(0.4, {22: 3}))


def is_crowd(pieces: int, plans: Sequence[Plan]) -> bool:
    return pieces > len(plans)


def arrange(widths: Sequence[int], plans: Sequence[Plan]) -> Sequence[Slot]:
    """A slot for each of these pieces, however many there are."""
    if not widths:
        return []
    if is_crowd(len(widths), plans):
        return _packed(len(widths), top=-48 if plans is OPEN_HEX else -2)
    if plans is OPEN_HEX and len(widths) <= 2 and min(widths) >= CREATURE_WIDTH:
        return _sprawl(widths)
    plan = plans[len(widths) - 1]
    slots: list[Slot] = []
    for y, in_row in plan.rows.items():
        row = widths[len(slots) : len(slots) + in_row]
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


@cache
def _packed(pieces: int, top: int) -> tuple[Slot, ...]:
    """Discs of the largest size at which that many fit in the hex, below `top`."""
    for size in (36 * 0.97**step for step in count()):
        rows = int((48 - top - size) / (0.9 * size)) + 1
        slots: list[Slot] = []
        for row in range(rows):
            y = (top + 48) / 2 + (row - (rows - 1) / 2) * 0.9 * size
            reach = min(45 - size / 2, 96 - size - 1.73 * abs(y))
            across = min(int(2 * reach // size) + 1, pieces - len(slots))
            slots += [Slot((n - (across - 1) / 2) * size, y, size / 100) for n in range(across)]
        if len(slots) == pieces:
            return tuple(slots)
    raise AssertionError


def berth(neighbours: int) -> Slot:
    """A ship draws back and shrinks as swimmers and creatures join it."""
    if neighbours == 0:
        return Slot(0, 1, 0.9)
    return Slot(0, -20, 0.74) if neighbours <= 3 else Slot(0, -27, 0.64)


def benches(crew: int, ship: Slot) -> list[Slot]:
    """The crew stand side by side on deck."""
    scale = {1: 0.68, 2: 0.62, 3: 0.54}[crew] * ship.scale
    y = ship.y + 27 * ship.scale - 50 * scale
    return [Slot((bench - (crew - 1) / 2) * 61 * scale, y, scale) for bench in range(crew)]


_RIM = ((-31, 26), (31, 26), (0, 39), (-31, -26), (31, -26), (-15, 31), (15, 31), (-35, 0), (35, 0))


def grave(index: int) -> Slot:
    """Marks of loss lie round a hex's rim, where pieces do not cover them."""
    ring, place = divmod(index, len(_RIM))
    x, y = _RIM[place]
    return Slot(x * 0.7**ring, y * 0.7**ring, 0.3)


@cache
def isle_slots(pieces: int) -> tuple[Slot, ...]:
    """Measured inward from the isle's corner. They stay put until the isle is full."""
    for scale in (0.6 * 0.8**step for step in count()):
        wide, tall = 68 * scale, 98 * scale
        grid = ((6 + wide * (n + 0.5), 8 + tall * (m + 0.5)) for m in range(40) for n in range(40))
        ashore = [(x, y) for x, y in grid if (x < 205 and y < 72) or (x < 80 and y < 165)]
        if len(ashore) >= pieces:
            ashore.sort(key=lambda point: (point[0] - 90) ** 2 + (point[1] - 60) ** 2)
            return tuple(Slot(x, y, scale) for x, y in ashore[:pieces])
    raise AssertionError
