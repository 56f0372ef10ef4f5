"""The front page for visitors, and “My games” for players."""

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts import guests
from games.core import game_lists
from games.core.models import Game
from games.core.pages import is_htmx
from games.engine import rulesets
from games.home import my_games
from games.home.picture import draw_picture
from games.inbox import reading
from games.inbox.counts import counts_of
from games.inbox.waits import waiting_on
from games.lobby.company import company_at, listed_for
from games.wording.rulesets import WORDING

GAMES_A_PAGE = 20
LOBBIES_A_PAGE = 10
SHORT_LIST = 5
NEWS_SHOWN = 3


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    if is_htmx(request) and not user.is_authenticated:
        return HttpResponseClientRefresh()
    offered = [
        {"name": name, "wording": WORDING[name], "counts": rules.player_counts}
        for name, rules in rulesets.CURRENT.items()
    ]
    if not user.is_authenticated:
        return render(request, "home/front.html", {"offered": offered, "picture": draw_picture()})
    all_waits = waiting_on(user)
    counts, waits = counts_of(user, all_waits), [wait for wait in all_waits if wait.game_id]
    page = Paginator(my_games.games_of(user, waits), GAMES_A_PAGE).get_page(request.GET.get("page"))
    lobbies = Paginator(listed_for(user), LOBBIES_A_PAGE).get_page(request.GET.get("open"))
    company = company_at([*page, *lobbies])
    games = my_games.listed_for(user, list(page), waits, company)
    watchable = _short_page(game_lists.watchable_by(user), request.GET.get("watch"))
    imported = _short_page(game_lists.imported_by(user), request.GET.get("imported"))
    unread = reading.news_of(user).filter(is_read=False)
    context = {
        "offered": offered,
        "expiry_warning": guests.expiry_warning(),
        "news": reading.worded(unread[:NEWS_SHOWN]),
        "inbox": counts,
        "unread": counts.unread,
        "waiting": len(waits),
        "games_page": page,
        "urgent": [game for game in games if game.is_waiting],
        "games": [game for game in games if not game.is_waiting],
        "lobbies_page": lobbies,
        "lobbies": [my_games.listed(game, user.pk, company) for game in lobbies],
        "watchable_page": watchable,
        "watchable": [my_games.listed(game, None) for game in watchable],
        "imported_page": imported,
        "imported": [my_games.listed(game, None) for game in imported],
    }
    return render(request, "home/lists.html" if is_htmx(request) else "home/page.html", context)


def _short_page(games: QuerySet[Game], number: str | None) -> "Page[Game]":
    return Paginator(games.select_related("glimpse"), SHORT_LIST).get_page(number)
