"""Pass-and-play: one device goes round the table, with a curtain before each secret."""

from collections.abc import Mapping
from typing import NamedTuple

from games.core.access import Visit
from games.core.models import Actor
from games.core.snapshots import Snapshot
from games.engine.pieces import Seat
from games.engine.state import View


class Hold(NamedTuple):
    """What an address says of a shared device: which seat took it up, and at which row."""

    seat: Seat | None
    since: int | None

    def __str__(self) -> str:
        return f"holder={self.seat}&since={self.since}" if self.seat else ""


def hold_in(query: Mapping[str, object]) -> Hold:
    return Hold(_number(query.get("holder")), _number(query.get("since")))


def _number(text: object) -> int | None:
    return int(text) if isinstance(text, str) and text.isdecimal() and len(text) < 10 else None


def as_held(visit: Visit, hold: Hold, snapshot: Snapshot) -> Visit:
    """Once another seat has played, the device may be in anyone's hands, so a hold ends.

    Otherwise the hand of whoever held it last would appear unasked, when a bot next attacks them.
    """
    if not visit.game.is_shared or hold.since is None or _is_alone(visit):
        return visit
    entries = [entry for entry in snapshot.recent if entry.seq > hold.since]
    is_known = snapshot.seq - hold.since == len(entries)
    others = [entry for entry in entries if entry.seat not in (hold.seat, None)]
    if not snapshot.state.turn:
        # Nobody is handed the device for a piece that places itself.
        others = [entry for entry in others if entry.actor == Actor.PLAYER]
    if is_known and not others:
        return visit
    return visit._replace(viewer=None)


def hold_at(visit: Visit, seq: int) -> Hold:
    """For the addresses in a page that is drawn at that row."""
    return Hold(visit.viewer if visit.game.is_shared else None, seq)


def viewer_at(visit: Visit, snapshot: Snapshot) -> Seat | None:
    """A shared device shows the view of the person who is deciding.

    If that view has a secret, they must first have taken the device up.
    """
    if not (visit.game.is_shared and visit.is_seated):
        return visit.viewer
    if _is_alone(visit):
        return next(seat.number for seat in visit.seats if not seat.bot)
    number = snapshot.state.seat
    if visit.seats[number - 1].bot or snapshot.course.is_over:
        return None
    return number if visit.viewer == number or not _has_secret(snapshot.view(number)) else None


def next_holder(visit: Visit, snapshot: Snapshot) -> Seat | None:
    """The seat that the curtain waits for, if any."""
    if not (visit.game.is_shared and visit.is_seated) or snapshot.course.is_over:
        return None
    deciding = visit.seats[snapshot.state.seat - 1]
    return None if deciding.bot or viewer_at(visit, snapshot) else deciding.number


def _has_secret(view: View) -> bool:
    """Anybody can tell whether it has one, so a curtain that falls gives nothing away."""
    has_values = any(view.reserve.values()) or bool(view.known_values)
    return bool(view.hand) or (has_values and "all_equal" not in view.options)


def _is_alone(visit: Visit) -> bool:
    return sum(not seat.bot for seat in visit.seats) == 1
