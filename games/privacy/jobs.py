from django.utils.translation import gettext_lazy as _

from games.core.worker import Chore, Job, Routine
from games.privacy import departure, guests, sessions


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
    return [(60 * 60, sessions.delete_expired)]
