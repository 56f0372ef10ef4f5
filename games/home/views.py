"""The front page for visitors, and “My games” for players."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts import guests
from games.core import game_lists
from games.core.pages import is_htmx
from games.engine import rulesets
from games.home.picture import draw_picture
from games.lobby import news as lobby_news
from games.lobby.cards import card_of
from games.wording.rulesets import WORDING

GAMES_A_PAGE = 20
LOBBIES_A_PAGE = 10
SHORT_LIST = 5


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    has_news = bool(lobby_news.tell(request))
    if is_htmx(request) and (has_news or not user.is_authenticated):
        return HttpResponseClientRefresh()
    offered = [
        {"name": name, "wording": WORDING[name], "counts": rules.player_counts}
        for name, rules in rulesets.CURRENT.items()
    ]
    if not user.is_authenticated:
        return render(request, "home/front.html", {"offered": offered, "picture": draw_picture()})
    seats = Paginator(game_lists.seats_of(user), GAMES_A_PAGE).get_page(request.GET.get("page"))
    lobbies = Paginator(game_lists.open_to(user), LOBBIES_A_PAGE).get_page(request.GET.get("open"))
    context = {
        "offered": offered,
        "expiry_warning": guests.expiry_warning(),
        "waiting": game_lists.count_waiting_on(user),
        "games_page": seats,
        "games": [card_of(seat.game, user.pk) for seat in seats],
        "lobbies_page": lobbies,
        "lobbies": [card_of(game, user.pk) for game in lobbies],
        "watchable": [card_of(game, None) for game in game_lists.watchable_by(user)[:SHORT_LIST]],
        "imported": [card_of(game, None) for game in game_lists.imported_by(user)[:SHORT_LIST]],
    }
    return render(request, "home/lists.html" if is_htmx(request) else "home/page.html", context)
