"""Places the pieces of any seat at a shared device, each in its turn."""

from collections.abc import Mapping, Sequence
from random import SystemRandom

from accounts.models import User
from games.core import play
from games.core.log import Log
from games.core.models import Actor, Seat
from games.core.snapshots import Snapshot
from games.engine.notation import parse
from games.one_device.models import SeatPlan
from games.orders import plans
from games.orders.plans import Wish


def placing_by_hand(seats: Sequence[Seat], now: Snapshot) -> list[Seat]:
    """The people who have pieces left to place, and no plan for them."""
    if now.state.turn or now.course.is_over:
        return []
    planned = set(SeatPlan.objects.filter(seat__in=seats).values_list("seat", flat=True))
    people = (seat for seat in seats if not seat.bot and seat.pk not in planned)
    return [seat for seat in people if plans.pieces_left(now.rules, now.view(seat.number))]


def suggest(now: Snapshot, number: int | None) -> list[Wish]:
    """From that seat's view alone. A bot thinks here, so call it outside any transaction."""
    return plans.suggest(now.rules, now.view(number), SystemRandom())


def set_up(game_id: int, user: User, wishes: Mapping[Seat, Sequence[Wish]]) -> None:
    """A wish for a piece that has been placed in the meantime is passed over."""
    with play.appending(game_id, user) as log:
        if log.now.state.turn:
            return
        for seat, own in wishes.items():
            SeatPlan.objects.get_or_create(seat=seat, defaults={"wishes": list(map(str, own))})
        play_plans(log)


def play_plans(log: Log) -> None:
    """Called on every append. It makes no query but during the set-up of a shared device."""
    if not log.game.is_shared or log.before.state.turn:
        return
    kept = SeatPlan.objects.filter(seat__game=log.game)
    by_seat = {plan.seat_id: plan for plan in kept}
    while not (log.now.state.turn or log.now.course.is_over or log.now.course.halt):
        number = log.now.state.seat
        plan = by_seat.get(log.seat(number).pk)
        granted = plan and plans.grant(_wishes(plan), log.now.view(number))
        if not (plan and granted):
            break
        action, later = granted
        log.append(number, action, Actor.STANDING_ORDER)
        plan.wishes = list(map(str, later))
    SeatPlan.objects.bulk_update(by_seat.values(), ["wishes"])
    if log.now.state.turn or log.now.course.is_over:
        kept.delete()


def _wishes(plan: SeatPlan) -> list[Wish]:
    return [wish for wish in map(parse, plan.wishes) if isinstance(wish, Wish)]
