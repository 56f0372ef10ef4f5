"""Noting who is around, and asking. Each `Q` takes the path from a query's model to a user."""

from collections.abc import Hashable
from typing import Any

from channels.db import database_sync_to_async
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.presence import register
from games.presence.models import Lookout, Sighting
from games.presence.register import Caller


async def page_heard(user: User, socket: Hashable) -> None:
    if register.current.hear(Caller(user.pk), socket):
        await database_sync_to_async(register.current.store)()


def page_closed(user: User, socket: Hashable) -> None:
    register.current.hang_up(Caller(user.pk), socket)


def page_loaded(user: User) -> None:
    """For a page that must count even in a browser that runs no scripts, and so has no socket."""
    _heard(Caller(user.pk))


def program_heard(user: User) -> None:
    _heard(Caller(user.pk, is_program=True))


def _heard(caller: Caller) -> None:
    if register.current.hear(caller):
        register.current.store()


def is_there(person: str = "pk") -> Q:
    """Even if they hide. Only for what says by itself that they wait, such as a live lobby."""
    return Q(**{f"{person}__in": _sightings().values("user")})


def is_around(person: str = "pk") -> Q:
    """As others may be told. A person's script may run while they sleep, so it does not count."""
    shown = _sightings().filter(Q(is_program=False) | Q(user__is_bot=True), user__is_hiding=False)
    return Q(**{f"{person}__in": shown.values("user")})


def _sightings() -> QuerySet[Sighting, Any]:
    return Sighting.objects.filter(lookout__in=Lookout.objects.filter(until__gt=timezone.now()))
