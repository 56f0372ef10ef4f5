"""The numbers in every page's header, title and icon."""

from typing import NamedTuple

from django.db.models import Count, Max

from accounts.models import User
from games.inbox.waits import waiting_on


class Counts(NamedTuple):
    waiting: list[int | None]
    """The ids of the games that wait on this person, and None for each other thing that does."""
    unread: int
    latest: int
    """The id of the newest unread news, or 0."""


def counts_of(user: User) -> Counts:
    unread = user.news.filter(is_read=False).aggregate(count=Count("pk"), latest=Max("pk"))
    waiting = [wait.game_id for wait in waiting_on(user)]
    return Counts(waiting, unread["count"], unread["latest"] or 0)
