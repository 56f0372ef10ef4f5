"""What waits on a person. It is worked out afresh each time, so no count can drift."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from django.db.models import F
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.core.models import Status


class Wait(NamedTuple):
    game_id: int | None
    wanted: StrOrPromise
    """A few words for the game's card."""
    since: datetime
    deadline: datetime | None = None
    path: str = ""
    """The page of what waits, if that is not a game."""


def turns(user: User) -> Iterable[Wait]:
    seats = user.seats.filter(
        game__status=Status.RUNNING,
        game__to_act=F("number"),
        game__is_shared=False,
        game__is_imported=False,
        bot="",
    )
    rows = seats.order_by().values_list("game", "game__updated", "game__deadline")
    return [Wait(game, _("Your move"), since, deadline) for game, since, deadline in rows]


finders: list[Callable[[User], Iterable[Wait]]] = [turns]
"""A feature adds its own, which may make one query, and calls `recount` when its answer changes."""


def waiting_on(user: User) -> list[Wait]:
    """One for each game or page: the nearest deadline first, and then the longest wait."""
    waits = (wait for find in finders for wait in find(user))
    first: dict[int | str, Wait] = {}
    for wait in sorted(waits, key=lambda wait: (not wait.deadline, wait.deadline or wait.since)):
        first.setdefault(wait.game_id or wait.path, wait)
    return list(first.values())
