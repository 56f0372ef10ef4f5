"""Players' profiles and the leaderboard."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.models import User
from accounts.views import signed_in_user
from games.core.pages import personal_page
from games.engine import rulesets
from games.profiles import careers
from games.wording.rulesets import WORDING

GAMES_A_PAGE = 20
LEADERS_A_PAGE = 50


@personal_page
def profile(request: HttpRequest, user_id: int) -> HttpResponse:
    player, viewer = get_object_or_404(User, pk=user_id), signed_in_user(request)
    tallies = careers.tallies(player, viewer)
    ratings = {rating.ruleset: rating for rating in player.ratings.filter(games__gt=0)}
    page = Paginator(careers.history(player, viewer), GAMES_A_PAGE).get_page(
        request.GET.get("page")
    )
    context = {
        "player": player,
        "standings": [
            (name, WORDING[name], ratings.get(name), tallies.get(name)) for name in rulesets.CURRENT
        ],
        "settled_after": careers.SETTLED_AFTER,
        "page": page,
        "history": [(seat, WORDING[seat.game.ruleset]) for seat in page],
    }
    return render(request, "profiles/profile.html", context)


@personal_page
def leaderboard(request: HttpRequest) -> HttpResponse:
    chosen = request.GET.get("game") or next(iter(rulesets.CURRENT))
    if chosen not in rulesets.CURRENT:
        raise Http404
    page = Paginator(careers.leaders(chosen), LEADERS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "offered": {name: WORDING[name] for name in rulesets.CURRENT},
        "chosen": chosen,
        "page": page,
        "leaders": list(enumerate(page, start=page.start_index())),
        "settled_after": careers.SETTLED_AFTER,
    }
    return render(request, "profiles/leaderboard.html", context)
