"""From people who suit each other to a running game. A live one first asks if they are there."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.core.locking import AccountGone, writing
from games.core.models import Game, Pace, Seat
from games.core.models.game import OnTimeout
from games.core.models.seat import SeedOrigin
from games.core.schedules import Schedule
from games.lobby import services as lobby
from games.lobby import setups, table_names
from games.matchmaking import choosing, news, pool
from games.matchmaking.models import Match, Search

SCHEDULE = Schedule(Match, "due", lease=timedelta(seconds=20))
TO_ANSWER = timedelta(minutes=3)
"""Long enough for a notice, which waits half a minute in case its reader is looking."""
REMEMBERED = timedelta(hours=1)


def gather(chosen: Sequence[Search], bots: Sequence[str] = (), asker: User | None = None) -> bool:
    """Whether they were all still free. An `asker` has just pressed a button, so is there."""
    with suppress(AccountGone), writing(*(search.user for search in chosen)):
        searches = list(pool.waiting().filter(pk__in=[search.pk for search in chosen]))
        if len(searches) < len(chosen) or not choosing.get_along(pool.seekers(searches)):
            return False
        asked = [search for search in searches if search.user != asker]
        if searches[0].pace != Pace.LIVE or not asked:
            _start(searches, bots)
            return True
        ends = timezone.now() + TO_ANSWER
        match = Match.objects.create(people=len(searches), bots=list(bots), ends=ends, due=ends)
        for search in searches:
            search.match, search.is_there = match, search not in asked
        Search.objects.bulk_update(searches, ["match", "is_there"])
        news.changed(searches)
        news.tell(asked, news.Kind.FOUND)
        return True
    return False


def settle(match_id: int) -> None:
    """Start the game, or let everyone go, if either is called for. It is safe at any time."""
    keys = Search.objects.filter(match=match_id).values("user")
    with suppress(AccountGone), writing(*User.objects.filter(pk__in=keys, deletion_due=None)):
        match = Match.objects.select_for_update().filter(pk=match_id).first()
        if match is None:
            return
        searches = list(match.searches.filter(user__is_active=True).select_related("user"))
        is_whole = len(searches) == match.people and choosing.get_along(pool.seekers(searches))
        if is_whole and all(search.is_there for search in searches):
            _start(searches, match.bots)
        elif not is_whole:
            _let_go(searches, [])
        elif match.ends <= timezone.now():
            absent = [search for search in searches if not search.is_there]
            _let_go([search for search in searches if search.is_there], absent)
        else:
            match.due = match.ends
            match.save(update_fields=["due"])
            return
        match.delete()


def _let_go(going_on: Sequence[Search], absent: Sequence[Search]) -> None:
    news.changed([*going_on, *absent])
    news.tell((search for search in going_on if search.is_there), news.Kind.FELL_THROUGH)
    news.tell(absent, news.Kind.MISSED)
    Search.objects.filter(pk__in=[search.pk for search in absent]).delete()
    again = Search.objects.filter(pk__in=[search.pk for search in going_on])
    again.update(match=None, is_there=False, due=timezone.now())


def _start(searches: Sequence[Search], bots: Sequence[str]) -> None:
    """Their people must be locked. Strangers cannot be asked to wait, so a bot stands in."""
    first, size = searches[0], len(searches) + len(bots)
    setup = setups.Setup(
        "",
        first.ruleset,
        size,
        setups.usual_options(first.ruleset, size, first.pace),
        pace=first.pace,
        on_timeout=OnTimeout.SEAT.value,
        is_rated=not bots and all(search.is_rated for search in searches),
        allows_bot_accounts=any(search.user.is_bot for search in searches),
    )
    game = Game()
    setups.arrange(game, setup)
    game.save()
    game.name = table_names.numbered(game)
    game.save(update_fields=["name"])
    people = [Seat(game=game, user=one.user, seed_origin=SeedOrigin.SITE) for one in searches]
    Seat.objects.bulk_create([*people, *(Seat(game=game, bot=level) for level in bots)])
    placed = Search.objects.filter(pk__in=[search.pk for search in searches])
    placed.update(game=game, match=None, is_there=False, due=timezone.now() + REMEMBERED)
    news.changed(searches)
    lobby.deal(game, list(game.seats.all()))
