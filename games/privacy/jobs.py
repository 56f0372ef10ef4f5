from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.locking import giving_way, writing
from games.core.worker import Chore, Job, Routine
from games.privacy import departure, guests

SESSIONS_AT_A_TIME = 20


def delete_expired_sessions() -> None:
    """Not `clearsessions`, which would take them all in one transaction."""
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    keys = list(expired.values_list("pk", flat=True))
    for first in giving_way(range(0, len(keys), SESSIONS_AT_A_TIME)):
        with writing():
            expired.filter(pk__in=keys[first : first + SESSIONS_AT_A_TIME]).delete()


class GuestExpiry(Chore):
    title = _("Guest expiry")
    schedule = guests.SCHEDULE
    step = staticmethod(guests.expire_if_idle)
    poll_seconds = 60


class Departures(Chore):
    title = _("Account deletion")
    schedule = departure.SCHEDULE
    step = staticmethod(departure.carry_on)


def jobs() -> list[Job]:
    return [Departures(), GuestExpiry()]


def routines() -> list[Routine]:
    return [(60 * 60, delete_expired_sessions)]
