"""A game at one moment: what lies open on the table, the whole truth, and one seat's part of it."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct

from games.engine.actions import Action
from games.engine.box import Box
from games.engine.hexes import Hex
from games.engine.pieces import Creature, Explorer, Roll, Seat, Tile


class Step(StrEnum):
    PLACE = "place"
    LAUNCH = "launch"
    MOVE = "move"
    RIDE = "ride"
    SINK = "sink"
    PICK = "pick"
    ROLL = "roll"  # Nobody decides anything here, so a game with dice never rests on it.
    CREATURE = "creature"
    DEFEND = "defend"
    OVER = "over"


class Result(Struct, frozen=True):
    cause: str
    """volcano, last-explorer, last-tile, stalled or resignation."""
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class Interruption(Struct, frozen=True):
    """A step that waits for a pick about a dolphin, and what it goes on with."""

    step: Step
    occasion: str | None
    focus: Hex | None
    heading: Hex | None
    """Where the steered dolphin goes, once it is settled whom it leaves."""
    passed_over: Explorer | None
    """Who has just lost the dolphin that is being passed on."""


class Table(Struct, frozen=True, kw_only=True, gc=False):
    """What anybody standing by the table can see. Nothing secret may be added here."""

    colours: tuple[tuple[str, ...], ...]
    """Each seat's colours."""
    options: frozenset[str]

    tiles: Mapping[Hex, str]
    """The terrain of each tile still standing. Every other hex is sea."""
    explorers: Mapping[Explorer, Hex] = {}
    """Those in play: standing on a tile, among the crew of that hex's ship, or swimming."""
    ships: Mapping[Hex, tuple[Explorer, ...]] = {}
    """Each ship's crew."""
    creatures: tuple[Creature, ...] = ()
    protected: frozenset[Explorer] = frozenset()
    """Swimmers paired with a dolphin in their hex."""
    safe: Mapping[Explorer, str] = {}
    """The isle that each one reached."""
    lost: tuple[Explorer, ...] = ()
    turned: tuple[Tile, ...] = ()
    """Every tile whose back has been shown to all."""

    turn: int = 0
    """0 during set-up."""
    active: Seat = 1
    """Whose turn it is."""
    seat: Seat = 1
    """Whose decision is pending: in a defence, not the active seat."""
    step: Step
    queue: tuple[Seat, ...] = ()
    """The seats that decide after this one, in a step that goes round the table."""
    points: int = 0
    """What is left of this step's allowance."""
    spent: frozenset[Explorer] = frozenset()
    """Those who may not swim again this turn."""
    focus: Hex | None = None
    """Where the steered creature, the attack or the pick is."""
    occasion: str | None = None
    """What a ride or a pick is about: dolphin, wind, ship or parting."""
    interrupted: Interruption | None = None
    steered: str | None = None
    """The kind of piece that this turn's roll has begun to move."""
    roll: Roll | None = None
    """The latest roll."""
    rolls: int = 0
    """How many have been made."""
    idle_turns: int = 0
    """Turns in a row that began with no tile left, and in which nobody landed or was lost."""
    idle_census: int | None = None
    """How many were in play as this turn began, if it began with no tile left."""

    resigned: frozenset[Seat] = frozenset()
    result: Result | None = None

    @property
    def players(self) -> int:
        return len(self.colours)

    @property
    def seats(self) -> range:
        return range(1, len(self.colours) + 1)


class State(Table, frozen=True, kw_only=True):
    """The whole truth. Only the engine and the log's keeper hold one; all else gets a `View`."""

    box: Box
    backs: Mapping[Hex, str]
    choices: tuple[Action, ...] = ()
    """What the deciding seat may do: the one definition of legality."""


class View(Table, frozen=True, kw_only=True):
    """What one seat, or a spectator (`viewer` is None), may know."""

    viewer: Seat | None
    legal: tuple[Action, ...]
    """Empty unless the decision is the viewer's."""
    held: Mapping[Seat, tuple[str, ...]] = {}
    """The terrain of the tiles in each hand."""
    hand: tuple[Tile, ...] = ()
    reserve: Mapping[str, tuple[int, ...]] = {}
    """The values that the viewer has yet to place, by colour."""
    known_values: Mapping[Explorer, int] = {}


TableT = TypeVar("TableT", bound=Table)
StateT = TypeVar("StateT", bound=State)


def recast(source: Table, kind: type[TableT], **fields: Any) -> TableT:
    """Build a `kind` from `fields` and the fields that it shares with `source`.

    A view is made this way, so a secret stays behind unless the view's type names it.
    """
    names, read = _shared_fields(type(source), kind)
    return kind(**dict(zip(names, read(source), strict=True)) | fields)


@cache
def _shared_fields(
    one: type[Table], other: type[Table]
) -> tuple[list[str], Callable[[Table], tuple[Any, ...]]]:
    names = [name for name in one.__struct_fields__ if name in other.__struct_fields__]
    return names, attrgetter(*names)
