"""A season is a quarter of the calendar year in UTC, so nobody has to open or close one.

Its points follow from places alone. Reworking ratings therefore changes none of them.
"""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from games.ratings.models import RatedSeat, SeasonScore

STAKE = 60
"""The most that one game wins or loses. It divides evenly among one to five opponents."""
PATTERN = "[2-9][0-9]{3}-Q[1-4]"


class Season(NamedTuple):
    year: int
    quarter: int

    @classmethod
    def at(cls, moment: datetime) -> "Season":
        moment = moment.astimezone(UTC)
        return cls(moment.year, (moment.month + 2) // 3)

    @classmethod
    def current(cls) -> "Season":
        return cls.at(timezone.now())

    @classmethod
    def named(cls, key: str) -> "Season":
        """Raises `ValueError`."""
        if not re.fullmatch(PATTERN, key):
            raise ValueError(key)
        return cls(int(key[:4]), int(key[-1]))

    @property
    def key(self) -> str:
        return f"{self.year}-Q{self.quarter}"

    @property
    def first_day(self) -> date:
        return date(self.year, 3 * self.quarter - 2, 1)

    @property
    def last_day(self) -> date:
        if self.quarter == 4:
            return date(self.year, 12, 31)
        return date(self.year, 3 * self.quarter + 1, 1) - timedelta(days=1)


def so_far(ruleset: str) -> list[Season]:
    """From the current one back to the first that had a game."""
    scores = SeasonScore.objects.filter(ruleset=ruleset).order_by("season")
    now, key = Season.current(), scores.values_list("season", flat=True).first()
    first = min(Season.named(key), now) if key else now
    every = (Season(year, q) for year in range(now.year, first.year - 1, -1) for q in (4, 3, 2, 1))
    return [season for season in every if first <= season <= now]


def points_for(place: int, places: Sequence[int]) -> int:
    """Each player takes an equal share of the stake from everyone who is placed below them."""
    balance = sum((place < other) - (place > other) for other in places)
    return balance * STAKE // (len(places) - 1)


def credit(ruleset: str, seats: Sequence[RatedSeat]) -> None:
    """For all the seats of a game that has just been placed. The ladder must be locked."""
    newcomers = [
        SeasonScore(ruleset=ruleset, season=seat.season, rating_id=seat.rating_id) for seat in seats
    ]
    SeasonScore.objects.bulk_create(newcomers, ignore_conflicts=True)
    _add(seats, times=1)


def take_out(seats: Sequence[RatedSeat]) -> None:
    """From the season in which the game finished, however long ago that was."""
    _add(seats, times=-1)
    SeasonScore.objects.filter(rating__in=[seat.rating_id for seat in seats], games=0).delete()


def _add(seats: Sequence[RatedSeat], times: int) -> None:
    places = [seat.place or 0 for seat in seats]
    for seat, place in zip(seats, places, strict=True):
        SeasonScore.objects.filter(rating=seat.rating_id, season=seat.season).update(
            points=F("points") + times * points_for(place, places), games=F("games") + times
        )
