"""Whether a substitute's link still works, and if not, why."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.clocks import absence, downtime
from games.clocks.models import LinkEnd, SubstituteLink
from games.core import snapshots
from games.core.log import Log
from games.core.models import Seat, Status

LASTS = timedelta(days=7)
ENDED_KEPT = 10
"""For each seat and sender."""


def find(token: str) -> SubstituteLink | None:
    return SubstituteLink.objects.filter(token=token).select_related("seat__game", "by").first()


def unended() -> QuerySet[SubstituteLink]:
    return SubstituteLink.objects.filter(end="", created__gt=timezone.now() - LASTS)


def end_of(link: SubstituteLink) -> LinkEnd | None:
    """A link works only for as long as its sender could make it again."""
    game = link.seat.game
    if link.end:
        return LinkEnd(link.end)
    if game.status != Status.RUNNING:
        return LinkEnd.OVER
    if link.seat.number in game.resigned:
        return LinkEnd.RESIGNED
    sender = game.seats.filter(user=link.by).exclude(number__in=game.resigned).first()
    if not (sender and sender.number and link.by.is_active):
        return LinkEnd.SENDER_LEFT
    clocks = snapshots.latest(game).clocks.until(timezone.now(), downtime.owed_to(game))
    if not absence.may_offer(clocks, link.seat, sender.number):
        return LinkEnd.RETURNED
    return LinkEnd.EXPIRED if link.created <= timezone.now() - LASTS else None


def make(seat: Seat, by_id: int) -> None:
    own = seat.substitute_links.filter(by=by_id)
    own.filter(end="", created__lte=timezone.now() - LASTS).update(end=LinkEnd.EXPIRED)
    own.filter(end="").update(end=LinkEnd.WITHDRAWN)
    own.filter(pk__in=list(own.order_by("-pk").values_list("pk", flat=True)[ENDED_KEPT:])).delete()
    seat.substitute_links.create(by_id=by_id)


def end_on_return(log: Log) -> None:
    """For good, or a link would work again the next time that its seat's player was absent."""
    before, now = log.before.clocks.until(log.now.clocks.at), log.now
    for number in before.possibly_absent:
        is_back = before.is_absent(number) and not now.clocks.is_absent(number)
        if not is_back or number in now.state.resigned or now.course.is_over:
            continue
        if (seat := log.seat(number)).user_id:
            others = seat.substitute_links.filter(end="").exclude(by=seat.user_id)
            others.update(end=LinkEnd.RETURNED)
