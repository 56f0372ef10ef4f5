"""What the back of a tile can do. A box gives each of its backs one of these.

Every `match` on an effect ends in `assert_never`, so mypy finds each place that a new one needs.
"""

from typing import Literal

from msgspec import Struct


class Appears(Struct, frozen=True):
    """A creature appears on the sunk hex, and meets whoever fell in."""

    creature: str


class RaisesShip(Struct, frozen=True):
    """A ship appears on the sunk hex."""


class Whirlpool(Struct, frozen=True):
    """Removes every piece from the sunk hex and the sea around it."""

    spares: tuple[str, ...] = ()
    """The creatures that it leaves."""
    takes_land: bool = False
    """Whether the tiles around it go too."""


class Erupts(Struct, frozen=True):
    """The game ends."""


class Ride(Struct, frozen=True):
    """Opens a turn: one piece goes up to so many hexes, for no points."""

    carries: Literal["swimmer", "ship"]
    hexes: int


class Summons(Struct, frozen=True):
    """Opens a turn: one such creature goes to any empty sea hex."""

    creature: str


class Repels(Struct, frozen=True):
    """Answers another seat's attack with such a creature, and removes it."""

    creature: str


Kept = Ride | Summons | Repels
"""These go to the sinker's hand. The others act at once."""

Effect = Appears | RaisesShip | Whirlpool | Erupts | Kept
