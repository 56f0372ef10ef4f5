"""Telling those who asked that a table has opened, or that somebody is looking for one."""

from contextlib import suppress
from datetime import timedelta
from urllib.parse import urlencode

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.blocks.models import Block
from games.core.locking import AccountGone, writing
from games.core.models import Game, Seat
from games.core.schedules import Claim, Schedule
from games.lobby import services as lobby
from games.lobby.company import listed_for
from games.matchmaking import news, pool
from games.matchmaking.models import Search, TableAlert

SCHEDULE = Schedule(TableAlert, "due", lease=timedelta(minutes=1))
LASTS = timedelta(days=7)
QUIET = timedelta(hours=1)
"""After each piece of news, however many tables open."""
SETTLING = timedelta(seconds=20)
"""Time for a host's page to open, and for a search to find those who were waiting already."""


def ask(user: User, ruleset: str, pace: str) -> None:
    lobby.require_account(user)
    now = timezone.now()
    wanted = {"ruleset": ruleset, "pace": pace, "since": now, "ends": now + LASTS}
    with writing(user):
        TableAlert.objects.update_or_create(user=user, defaults=wanted | {"due": now + LASTS})


def stop(user: User) -> None:
    with writing(user):
        TableAlert.objects.filter(user=user).delete()


def of(user: User) -> TableAlert | None:
    return TableAlert.objects.filter(user=user, ends__gt=timezone.now()).first()


def table_opened(game: Game) -> None:
    stir(game.ruleset, game.pace)


def stir(ruleset: str, pace: str) -> None:
    """One statement, however many have asked. The worker then tells them one at a time."""
    soon = timezone.now() + SETTLING
    resting = TableAlert.objects.filter(ruleset=ruleset, pace=pace, due__gt=soon)
    # Whoever has one locked is stirring it too, and waiting for them could deadlock.
    unlocked = resting.select_for_update(skip_locked=True).values("pk")
    TableAlert.objects.filter(pk__in=unlocked).update(due=soon)


def look(claim: Claim) -> None:
    alert = TableAlert.objects.filter(pk=claim.pk).select_related("user").first()
    if alert is None:
        return
    now = timezone.now()
    if alert.ends <= now or not alert.user.is_active:
        with writing():
            TableAlert.objects.filter(pk=alert.pk, ends=alert.ends).delete()
    elif alert.last_told and now < alert.last_told + QUIET:
        SCHEDULE.release(claim, alert.last_told + QUIET)
    else:
        if chance := _chance_for(alert):
            with suppress(AccountGone), writing(alert.user):
                unchanged = TableAlert.objects.filter(pk=alert.pk, since=alert.since)
                if unchanged.update(since=now, last_told=now):
                    news.tell([alert], *chance)
        SCHEDULE.release(claim, alert.ends)


def _chance_for(alert: TableAlert) -> tuple[news.Kind, str] | None:
    user, wanted = alert.user, {"ruleset": alert.ruleset, "pace": alert.pace}
    shunned = Q(user__in=user.blocks.values("blocked"))
    shunned |= Q(user__in=Block.objects.filter(blocked=user).values("user"))
    lobbies = listed_for(user).filter(updated__gte=alert.since, **wanted)
    if game := lobbies.exclude(pk__in=Seat.objects.filter(shunned).values("game")).first():
        return news.Kind.TABLE_OPEN, game.get_absolute_url()
    if Search.objects.filter(user=user, **wanted).exists():
        return None  # Their own search will seat them, if the two suit each other.
    if search := pool.others_than(user).filter(created__gte=alert.since, **wanted).last():
        same = wanted | {"size": search.size or "", "is_rated": search.is_rated or ""}
        return news.Kind.SOMEONE_LOOKING, f"{reverse('games:find')}?{urlencode(same)}"
    return None
