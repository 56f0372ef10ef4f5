"""Puts news in people's inboxes, in the transaction of what it tells of, and marks it as read."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.core.announcing import announce
from games.core.locking import writing
from games.core.models import Game
from games.core.schedules import Claim, Schedule
from games.inbox.models import News

EXPIRY = Schedule(News, "expires", lease=timedelta(minutes=5))
PRUNED_AT_A_TIME = 100

arrived: list[Callable[[Sequence[News]], None]] = []
"""Each is called with news that has just been stored, to carry it further."""


class Subject(NamedTuple):
    """Something that is not a game, by its name and its page."""

    title: str = ""
    path: str = ""


def tell(
    user_ids: Iterable[int | None],
    kind: StrEnum,
    game: Game | None = None,
    *,
    subject: Subject | None = None,
    person_id: int | None = None,
    seq: int | None = None,
    reason: str = "",
    details: Mapping[str, object] | None = None,
) -> None:
    """`details` are for the wording, and never hold a name or a secret."""
    readers = sorted({user_id for user_id in user_ids if user_id})
    if not readers:
        return
    details = dict(details or {})
    what = {"kind": kind.value, "game": game, "person_id": person_id, "reason": reason}
    what |= (subject or Subject())._asdict()
    row = (game.seq if game else 0) if seq is None else seq
    with writing():
        # Somebody who joins and leaves all evening fills nobody's inbox.
        unread = News.objects.filter(user__in=readers, is_read=False, **what)
        if repeated := [news.pk for news in unread if news.details == details]:
            News.objects.filter(pk__in=repeated).delete()
        stored = News.objects.bulk_create(
            News(user_id=reader, seq=row, details=details, **what) for reader in readers
        )
        for subscriber in arrived:
            subscriber(stored)
        recount(readers)


def give_reason(game: Game, after: int, reason: str) -> None:
    """Add an admin's reason to the news of the rows that they have just added after that one."""
    News.objects.filter(game=game, seq__gt=after, details__by_admin=True).update(reason=reason)


def mark_read(user: User, news: QuerySet[News]) -> None:
    unread = news.filter(user=user, is_read=False)
    if unread.exists():
        with writing():
            unread.update(is_read=True)
            recount([user.pk])


def recount(user_ids: Iterable[int | None]) -> None:
    """Call it whenever something may have begun or ceased to wait on these people."""
    for user_id in set(user_ids):
        if user_id:
            announce(group_of(user_id), {"type": "inbox.changed"})


def group_of(user_id: int) -> str:
    return f"inbox.{user_id}"


def prune(claim: Claim) -> None:
    expired = News.objects.filter(expires__lte=timezone.now()).values_list("pk", flat=True)
    with writing():
        News.objects.filter(pk__in=[claim.pk, *expired[:PRUNED_AT_A_TIME]]).delete()
