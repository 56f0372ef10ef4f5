"""The numbers in every page's header, title and icon."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, Max

from accounts.models import User
from games.inbox.waits import Wait, waiting_on


class Counts(NamedTuple):
    waiting: list[int | None]
    """The ids of the games that wait on this person, and None for each other thing that does."""
    unread: int
    latest: int
    """The id of the newest unread news, or 0."""


def counts_of(user: User, waits: Sequence[Wait] | None = None) -> Counts:
    """`waits` spares their queries to a caller that has them already."""
    unread = user.news.filter(is_read=False).aggregate(count=Count("pk"), latest=Max("pk"))
    waiting = [wait.game_id for wait in (waiting_on(user) if waits is None else waits)]
    return Counts(waiting, unread["count"], unread["latest"] or 0)
