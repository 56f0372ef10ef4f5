"""Who counts as absent, and what the others may then do with the seat."""

from games.core.models import Actor, Seat
from games.core.timekeeping import Clocks, Stage
from games.engine.actions import Note


def stage_of(clocks: Clocks, seat: int) -> Stage:
    """No warning stands during a break, so that a new one is due after it."""
    if clocks.is_absent(seat):
        return Stage.ABSENT
    is_resting = clocks.is_paused or clocks.is_on_vacation(seat)
    is_late = clocks.absence(seat) >= clocks.control.warned_after
    return Stage.WARNED if is_late and not is_resting else Stage.PRESENT


def is_absent(clocks: Clocks, seat: Seat) -> bool:
    """Never at a shared device, where a player has no account with which to take the seat back."""
    game = seat.game
    if not (seat.number and seat.user_id) or game.is_shared or seat.number in game.resigned:
        return False
    return clocks.is_absent(seat.number)


def may_offer(clocks: Clocks, seat: Seat, by: int) -> bool:
    """One's own seat, an absent player's, or one that a deleted account has left to a bot."""
    if seat.game.is_shared or seat.number in seat.game.resigned:
        return False
    if seat.user_id:
        return seat.number == by or is_absent(clocks, seat)
    return seat.number in clocks.vacated and not _is_emptied_by_admin(seat)


def _is_emptied_by_admin(seat: Seat) -> bool:
    """Were that seat on offer, a moderator with a friend at the table could open any hand."""
    changes = seat.game.actions.filter(notation=str(Note("replace", seat.number or 0, "bot")))
    return changes.order_by("-seq").values_list("actor", flat=True).first() == Actor.ADMIN
