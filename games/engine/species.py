"""What a kind of creature can do to the pieces that it meets."""

from enum import Enum, auto
from typing import assert_never

from msgspec import Struct


class ToSwimmers(Enum):
    NOTHING = auto()
    EATS = auto()
    PROTECTS = auto()


class ToShips(Enum):
    NOTHING = auto()
    TIPS = auto()
    """A manned ship is removed, and its crew swims."""
    SWALLOWS_MANNED = auto()
    """A manned ship is removed with its crew."""
    SWALLOWS_ANY = auto()
    """Likewise, and an empty one too."""


class Species(Struct, frozen=True, kw_only=True):
    swimmers: ToSwimmers = ToSwimmers.NOTHING
    ships: ToShips = ToShips.NOTHING
    reach: int | None = None
    """How many hexes it goes on a roll, unless a second die says."""

    @property
    def seeks_swimmers(self) -> bool:
        """Whether an unprotected swimmer stops it."""
        match self.swimmers:
            case ToSwimmers.NOTHING:
                return False
            case ToSwimmers.EATS | ToSwimmers.PROTECTS:
                return True
            case _:
                assert_never(self.swimmers)

    @property
    def eats_swimmers(self) -> bool:
        match self.swimmers:
            case ToSwimmers.EATS:
                return True
            case ToSwimmers.NOTHING | ToSwimmers.PROTECTS:
                return False
            case _:
                assert_never(self.swimmers)

    def sinks_ship(self, *, is_manned: bool) -> bool:
        match self.ships:
            case ToShips.NOTHING:
                return False
            case ToShips.TIPS | ToShips.SWALLOWS_MANNED:
                return is_manned
            case ToShips.SWALLOWS_ANY:
                return True
            case _:
                assert_never(self.ships)

    @property
    def takes_crew(self) -> bool:
        """Whether the crew of a ship that it sinks is lost with it."""
        match self.ships:
            case ToShips.NOTHING | ToShips.TIPS:
                return False
            case ToShips.SWALLOWS_MANNED | ToShips.SWALLOWS_ANY:
                return True
            case _:
                assert_never(self.ships)
