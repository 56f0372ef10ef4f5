"""One person's search: beginning it, answering, ending it, and the worker's look at it."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.core.locking import writing
from games.core.models import Pace
from games.core.refusals import Refused
from games.core.schedules import Claim, Schedule
from games.lobby import services as lobby
from games.matchmaking import alerts, choosing, news, pool, tables
from games.matchmaking.choosing import Seeker
from games.matchmaking.models import Match, Search

SCHEDULE = Schedule(Search, "due", lease=timedelta(seconds=20))
BEGUN = Allowance("searches", most=20, seconds=60 * 60)
LASTS = {Pace.LIVE.value: timedelta(hours=4), Pace.DAYS.value: timedelta(days=7)}
GATHERING = timedelta(seconds=10)
"""Before a search is first looked at, so that those who arrive together have a choice."""
LOOKED_AT_EVERY = timedelta(minutes=5)
"""Each newcomer's own look finds those who wait. This catches the rest, such as a lifted block."""


@dataclass(frozen=True)
class Wish:
    ruleset: str
    pace: str
    size: int | None = None
    is_rated: bool = False
    takes_bots: bool = False
    allows_bot_accounts: bool = False


def begin(user: User, wish: Wish) -> None:
    """It replaces their last search. Asking for the same again keeps their place."""
    lobby.require_account(user)
    wanted = asdict(wish) | {"takes_bots": wish.takes_bots and not wish.is_rated}
    BEGUN.spend(user.pk)
    with writing(user):
        own, now = Search.objects.filter(user=user), timezone.now()
        if own.exclude(match=None).exists():
            raise Refused(_("Players have been found for you already. Answer them first."))
        if pool.waiting().filter(user=user, **wanted).exists():
            return
        own.delete()
        ends, due = now + LASTS[wish.pace], now + GATHERING
        news.changed([Search.objects.create(user=user, ends=ends, due=due, **wanted)])
        alerts.stir(wish.ruleset, wish.pace)


def end(user: User) -> None:
    with writing(user):
        search = Search.objects.filter(user=user, game=None).first()
        if search is None:
            return
        search.delete()
        _look_at_match_of(search)
    if search.match_id:
        tables.settle(search.match_id)


def say_there(user: User) -> None:
    with writing(user):
        search = pool.search_of(user)
        if search and search.game_id:
            return
        if search is None or search.match is None or search.match.ends <= timezone.now():
            raise Refused(_("That table is no longer waiting for you."))
        search.is_there = True
        search.save(update_fields=["is_there"])
        _look_at_match_of(search)
    tables.settle(search.match.pk)


def fill_up(user: User, level: str) -> None:
    """Begin now, unrated, with whoever else waits and does not mind bots."""
    if level not in lobby.BOT_LEVELS:
        raise Refused(_("Choose an easy, normal, hard or expert bot."))
    search = pool.waiting().filter(user=user).first()
    if search is None:
        return  # It has just been placed, or has ended, and its page says which.
    size = search.size or choosing.SIZES[-1]
    others = pool.like(search).filter(takes_bots=True)
    chosen = _choose(search, others, lambda me, rest: choosing.as_many_as_fit(me, rest, size))
    if not tables.gather(chosen, [level] * (size - len(chosen)), user) and _is_waiting(search):
        raise Refused(_("Somebody else has just stopped looking. Try again."))


def look(claim: Claim) -> None:
    search = Search.objects.filter(pk=claim.pk, due=claim.until).select_related("user").first()
    if search is None:
        return
    due = timezone.now() + LOOKED_AT_EVERY
    if _is_waiting(search):
        others = pool.like(search).filter(is_rated=search.is_rated)
        chosen = _choose(search, others, choosing.full_table)
        is_outrun = chosen and not tables.gather(chosen)
        due = timezone.now() if is_outrun else min(due, search.ends)
    elif search.match_id is None:
        _clear_away(search, claim)
    SCHEDULE.release(claim, due)


def _choose(
    search: Search, others: QuerySet[Search], choose: Callable[[Seeker, list[Seeker]], list[Seeker]]
) -> list[Search]:
    by_user = {one.user_id: one for one in [search, *others[: pool.MOST_READ]]}
    me, *rest = pool.seekers(list(by_user.values()))
    return [by_user[seeker.user_id] for seeker in choose(me, rest)]


def _clear_away(search: Search, claim: Claim) -> None:
    """It has run out, or was placed long ago, or its person can no longer sign in."""
    if search.user.deletion_due:
        return
    with writing(search.user):
        # Whatever has happened to it since the claim has moved its due time, or given it a match.
        if Search.objects.filter(pk=search.pk, due=claim.until, match=None).delete()[0]:
            news.changed([search])
            if not search.game_id and search.user.is_active:
                news.tell([search], news.Kind.ENDED)


def _look_at_match_of(search: Search) -> None:
    """So that the worker settles it, if this process dies before it can."""
    if search.match_id:
        Match.objects.filter(pk=search.match_id).update(due=timezone.now())
    news.changed([search])


def _is_waiting(search: Search) -> bool:
    return pool.waiting().filter(pk=search.pk).exists()
