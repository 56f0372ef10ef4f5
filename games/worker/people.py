"""Work that concerns people across their games."""

from games.services import ratings
from games.services.clocks import vacations
from games.services.people import departure, guests
from games.worker.loop import Chore


class GuestExpiry(Chore):
    schedule = guests.SCHEDULE
    step = staticmethod(guests.expire_if_idle)
    poll_seconds = 60


class Departures(Chore):
    schedule = departure.SCHEDULE
    step = staticmethod(departure.carry_on)


class Vacations(Chore):
    schedule = vacations.SCHEDULE
    step = staticmethod(vacations.tell_tables)


class RatingRework(Chore):
    schedule = ratings.REWORK
    step = staticmethod(ratings.rework)
