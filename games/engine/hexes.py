"""The 133 hexes that both games are played on, and their names."""

from collections.abc import Mapping
from sys import intern
from textwrap import dedent

from msgspec import Struct

Hex = str
"""A row letter and a number, such as the centre, ``"G6"``."""

_GRID = """
    A      . . . . . . .
    B   . . . . . . . . . .
    C  . . . . . . . . . . .
    D   . . . . . . . . . .
    E  . . . . . . . . . . .
    F . . . . . . . . . . . .
    G  . . . . . . . . . . .
    H . . . . . . . . . . . .
    I  . . . . . . . . . . .
    J   . . . . . . . . . .
    K  . . . . . . . . . . .
    L   . . . . . . . . . .
    M      . . . . . . .
"""


def _read(chart: str) -> list[tuple[Hex, int, int, str]]:
    # Interned, so that equal names are one object and compare at once.
    return [
        (intern(f"{line[0]}{column // 2 + 1}"), column, row, symbol)
        for row, line in enumerate(dedent(chart).strip().splitlines())
        for column, symbol in enumerate(line[2:])
        if symbol != " "
    ]


def marked(chart: str, symbols: str) -> tuple[Hex, ...]:
    """The hexes that a text chart of the board draws with one of these symbols."""
    return tuple(hex for hex, _, _, symbol in _read(chart) if symbol in symbols)


COORDINATES: Mapping[Hex, tuple[int, int]] = {
    hex: (column, row) for hex, column, row, _ in _read(_GRID)
}
"""Columns count half hexes, so neighbours in one row are two columns apart."""

HEXES: tuple[Hex, ...] = tuple(COORDINATES)


def distance(one: Hex, other: Hex) -> int:
    """How many steps lie between two hexes, whatever is in the way."""
    (column, row), (other_column, other_row) = COORDINATES[one], COORDINATES[other]
    rows = abs(row - other_row)
    return rows + max(0, abs(column - other_column) - rows) // 2


AROUND: Mapping[Hex, tuple[Hex, ...]] = {
    hex: tuple(other for other in HEXES if distance(hex, other) == 1) for hex in HEXES
}

ISLES = ("north-west", "north-east", "south-west", "south-east")


def nearest_isle(hex: Hex) -> str:
    """The safe isle off the corner that this hex lies toward."""
    (column, row), (middle_column, middle_row) = COORDINATES[hex], COORDINATES["G6"]
    return ISLES[2 * (row > middle_row) + (column > middle_column)]


class BoardMap(Struct, frozen=True):
    """What a game prints on the hexes."""

    island: tuple[Hex, ...]
    landings: tuple[Hex, ...]
