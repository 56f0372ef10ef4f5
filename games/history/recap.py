"""What a seat has missed since its last turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.core import snapshots
from games.core.models import Game
from games.core.snapshots import RECENT_ENTRIES, Entry
from games.engine import events as told
from games.engine.pieces import Seat
from games.wording.narration import Line, narrate

MAX_LINES = 3


class Recap(NamedTuple):
    since: int
    """The row that ended the seat's last turn."""
    sunk: int
    saved: int
    lost: int
    lines: list[Line]
    """The latest rescues and losses."""


def recap_of(game: Game, seat: Seat, names: Mapping[Seat, str]) -> Recap | None:
    """None until somebody else has sunk a tile, or saved or lost anyone."""
    entries = snapshots.entries(game, seat, max(0, game.seq - RECENT_ENTRIES))
    since = _last_turn(entries, seat)
    if since is None:
        entries = snapshots.entries(game, seat)
        since = _last_turn(entries, seat) or 0
    missed = _not_undone([entry for entry in entries if entry.seq > since])
    events = [event for entry in missed for event in entry.events]
    sunk = sum(isinstance(event, told.TileSunk) for event in events)
    saved = sum(isinstance(event, told.Landed) for event in events)
    lost = sum(len(event.explorers) for event in events if isinstance(event, told.Lost))
    if not sunk + saved + lost:
        return None
    lines = (line for entry in missed for line in narrate(entry.events, entry.seat, names))
    telling = [line for line in lines if line.tone in ("saved", "lost")]
    return Recap(since, sunk, saved, lost, telling[-MAX_LINES:])


def _last_turn(entries: Sequence[Entry], seat: Seat) -> int | None:
    own = (entry for entry in reversed(entries) if entry.seat == seat)
    return next((entry.seq for entry in own if not any(map(_is_aside, entry.events))), None)


def _is_aside(event: told.Event) -> bool:
    """A note or an answer to an attack is no turn, and may be made while the seat is away."""
    is_defence = isinstance(event, told.TilePlayed) and event.back.startswith("cancel-")
    return is_defence or isinstance(event, told.Allowed | told.Noted)


def _not_undone(entries: Sequence[Entry]) -> list[Entry]:
    kept: list[Entry] = []
    for entry in entries:
        if any(isinstance(event, told.Undone) for event in entry.events):
            del kept[-1:]
        elif not any(isinstance(event, told.Noted) for event in entry.events):
            kept.append(entry)
    return kept
