"""Events as typed cues for the board to act out. static/board/cues.js names the same fields."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct

from games.core.cast import Piece
from games.core.entries import Entry
from games.engine import events as told
from games.engine.events import Event
from games.engine.hexes import Hex
from games.engine.pieces import Explorer, Seat, owner
from games.engine.state import View


class Cue(Struct, frozen=True, array_like=True, tag=str.lower):
    """Sent as a list: its name, and then its fields."""


class Begin(Cue, frozen=True):
    seat: Seat


class Place(Cue, frozen=True):
    piece: Piece
    hex: Hex


class Go(Cue, frozen=True):
    piece: Piece
    origin: Hex
    hex: Hex


class Sail(Cue, frozen=True):
    piece: Piece
    origin: Hex
    hex: Hex
    crew: tuple[Explorer, ...]


class Jump(Cue, frozen=True):
    piece: Explorer
    hex: Hex


class Rescue(Cue, frozen=True):
    piece: Explorer
    hex: Hex


class Guard(Cue, frozen=True):
    piece: Explorer
    hex: Hex


class Play(Cue, frozen=True):
    back: str


class Sink(Cue, frozen=True):
    hex: Hex


class Turn(Cue, frozen=True):
    hex: Hex
    back: str


class Appear(Cue, frozen=True):
    piece: Piece
    hex: Hex


class Roll(Cue, frozen=True):
    seat: Seat
    face: str


class Wreck(Cue, frozen=True):
    piece: Piece
    hex: Hex
    cause: str


class Lose(Cue, frozen=True):
    pieces: tuple[Explorer, ...]
    hex: Hex
    cause: str


class Remove(Cue, frozen=True):
    piece: Piece
    hex: Hex
    cause: str


class Erupt(Cue, frozen=True):
    hex: Hex


class Count(Cue, frozen=True):
    treasure: tuple[tuple[Explorer, Seat, int], ...]
    """The saved, in the order in which they are turned up."""


class Undo(Cue, frozen=True):
    pass


class Note(Cue, frozen=True):
    pass


Row = tuple[Seat | Cue, ...]
"""The seat that acted, or 0, and then the cues of what came of it."""


def rows_of(entries: Sequence[Entry], view: View) -> list[Row]:
    """`view` is the viewer's after the last of the entries."""
    return [(entry.seat or 0, *_cues(entry, view)) for entry in entries]


def last_round(entries: Sequence[Entry], view: View) -> Sequence[Entry]:
    """Back to the start of a turn for each seat: on a seat's own turn, to the end of its last."""
    wanted = view.players - len(view.resigned)
    for index in reversed(range(len(entries))):
        wanted -= any(type(event) in _TURNS for event in entries[index].events)
        if not wanted:
            return entries[index:]
    return entries


_TURNS = {told.TurnBegan, told.Placed, told.Launched}


def _cues(entry: Entry, view: View) -> Iterator[Cue]:
    for event, subject in zip_longest(entry.events, entry.subjects):
        match event:
            case told.TileTurned(hex, "volcano") if view.result and view.result.cause == "volcano":
                yield Erupt(hex)
            case told.GameEnded(result) if result.cause != "resignation":
                yield Count(_treasure(view))
            case told.Lost(cause="end") | told.ShipSunk(cause="end"):
                pass
            case _ if (
                cue := _of_explorers(event) or _of_others(event, subject or "") or _of_play(event)
            ):
                yield cue


def _of_explorers(event: Event) -> Cue | None:
    match event:
        case told.Walked() | told.Swam() | told.Boarded():
            return Go(event.explorer, event.origin, event.target)
        case told.Placed(explorer, hex):
            return Place(explorer, hex)
        case told.Jumped(explorer, hex):
            return Jump(explorer, hex)
        case told.Landed(explorer, hex):
            return Rescue(explorer, hex)
        case told.Paired(explorer, hex):
            return Guard(explorer, hex)
        case told.Lost(explorers, hex, cause):
            return Lose(explorers, hex, cause)
    return None


def _of_others(event: Event, piece: Piece) -> Cue | None:
    match event:
        case told.Launched(hex=hex):
            return Place(piece, hex)
        case told.ShipAppeared(hex) | told.CreatureAppeared(hex=hex):
            return Appear(piece, hex)
        case told.Sailed(origin, target, crew):
            return Sail(piece, origin, target, crew)
        case told.CreatureMoved(origin=origin, target=target):
            return Go(piece, origin, target)
        case told.ShipSunk(hex, cause=cause):
            return Wreck(piece, hex, cause)
        case told.CreatureRemoved(hex=hex, cause=cause):
            return Remove(piece, hex, cause)
    return None


def _of_play(event: Event) -> Cue | None:
    match event:
        case told.TurnBegan(seat):
            return Begin(seat)
        case told.TileSunk(hex=hex):
            return Sink(hex)
        case told.TileTurned(hex, back):
            return Turn(hex, back)
        case told.TilePlayed(back=back):
            return Play(back)
        case told.Rolled(seat, face):
            return Roll(seat, face)
        case told.Undone():
            return Undo()
        case told.Noted():
            return Note()
    return None


def _treasure(view: View) -> tuple[tuple[Explorer, Seat, int], ...]:
    """The poorest first, so that the lead can change up to the last."""
    saved = ((one, owner(one, view.players), view.known_values.get(one, 1)) for one in view.safe)
    return tuple(sorted(saved, key=lambda found: found[2]))
