"""Pass-and-play: one device goes round the table, with a curtain between seats."""

from games.engine.pieces import Seat
from games.services.access import Visit
from games.services.snapshots import Snapshot


def holder_in(text: str) -> Seat | None:
    """The seat that an address says has taken up the device."""
    return int(text) if text in ("1", "2", "3", "4", "5", "6") else None


def viewer_at(visit: Visit, snapshot: Snapshot) -> Seat | None:
    """A shared device shows a seat's secrets only while the decision is that seat's."""
    if visit.game.is_shared and visit.viewer != snapshot.state.seat:
        return None
    return visit.viewer


def next_holder(visit: Visit, snapshot: Snapshot) -> Seat | None:
    """The seat that a shared device must now be handed to, if any."""
    if not (visit.game.is_shared and visit.is_seated) or snapshot.course.is_over:
        return None
    deciding = visit.seats[snapshot.state.seat - 1]
    return None if deciding.bot or deciding.number == visit.viewer else deciding.number
