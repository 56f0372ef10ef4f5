from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from games.notices.models import Recipient


class Spell(NamedTuple):
    start: datetime
    end: datetime


def around(moment: datetime, recipient: Recipient) -> Spell | None:
    """The quiet hours that this moment falls in, by the clock on the person's own wall."""
    first, last, zone = recipient.quiet_from, recipient.quiet_until, recipient.user.zone
    if first is None or last is None:
        return None
    today, overnight = moment.astimezone(zone).date(), timedelta(days=last < first)
    for day in (today - timedelta(days=1), today):
        start = datetime.combine(day, first, zone).astimezone(UTC)
        end = datetime.combine(day + overnight, last, zone).astimezone(UTC)
        if start <= moment < end:
            return Spell(start, end)
    return None
