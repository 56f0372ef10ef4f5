"""What happened, as data. The written log and the animation are made from these."""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.hexes import Hex
from games.engine.pieces import Explorer, Seat
from games.engine.state import Result


class Event(Struct, frozen=True, gc=False, tag=True):
    def seen_by(self, viewer: Seat | None) -> "Event":
        """This event without whatever that seat, or a spectator, may not know."""
        return self


Events = list[Event]


class Placed(Event, frozen=True):
    """Carries no value: once an explorer is placed, its owner may not look that up either."""

    explorer: Explorer
    hex: Hex


class Launched(Event, frozen=True):
    seat: Seat
    hex: Hex


class TurnBegan(Event, frozen=True):
    seat: Seat
    turn: int


class Walked(Event, frozen=True):
    explorer: Explorer
    origin: Hex
    target: Hex


class Swam(Event, frozen=True):
    explorer: Explorer
    origin: Hex
    target: Hex


class Jumped(Event, frozen=True):
    explorer: Explorer
    hex: Hex


class Boarded(Event, frozen=True):
    explorer: Explorer
    origin: Hex
    target: Hex


class Landed(Event, frozen=True):
    explorer: Explorer
    hex: Hex


class Sailed(Event, frozen=True):
    origin: Hex
    target: Hex
    crew: tuple[Explorer, ...]


class TilePlayed(Event, frozen=True):
    seat: Seat
    back: str


class TileSunk(Event, frozen=True):
    """`seat` is None for a tile that a whirlpool took."""

    seat: Seat | None
    hex: Hex
    terrain: str


class TileTurned(Event, frozen=True):
    hex: Hex
    back: str


class TileKept(Event, frozen=True):
    seat: Seat
    terrain: str
    back: str | None

    def seen_by(self, viewer: Seat | None) -> Event:
        return self if viewer == self.seat else replace(self, back=None)


class ShipAppeared(Event, frozen=True):
    hex: Hex


class ShipSunk(Event, frozen=True):
    """Its crew is in the water, until a `Lost` says otherwise."""

    hex: Hex
    crew: tuple[Explorer, ...]
    cause: str


class Lost(Event, frozen=True):
    explorers: tuple[Explorer, ...]
    hex: Hex
    cause: str


class Rolled(Event, frozen=True):
    seat: Seat
    face: str


class CreatureAppeared(Event, frozen=True):
    creature: str
    hex: Hex


class CreatureMoved(Event, frozen=True):
    creature: str
    origin: Hex
    target: Hex


class CreatureRemoved(Event, frozen=True):
    creature: str
    hex: Hex
    cause: str


class Allowed(Event, frozen=True):
    """A seat that was asked for a defence made none."""

    seat: Seat
    creature: str
    hex: Hex


class Paired(Event, frozen=True):
    explorer: Explorer
    hex: Hex


class Parted(Event, frozen=True):
    explorer: Explorer
    hex: Hex


class Resigned(Event, frozen=True):
    seat: Seat


class Undone(Event, frozen=True):
    seat: Seat


class Noted(Event, frozen=True):
    kind: str
    seat: Seat | None
    detail: str | None


class GameEnded(Event, frozen=True):
    result: Result
