"""The list of members, their profiles and the leaderboard."""

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms import TidyField
from accounts.guests import account_required
from accounts.models import User
from accounts.views import signed_in_user
from games.core.pages import personal_page
from games.engine import rulesets
from games.profiles import careers, leaders, members
from games.ratings import seasons
from games.ratings.models import Rating
from games.ratings.seasons import Season
from games.wording.rulesets import WORDING

GAMES_A_PAGE = 20


class SearchForm(forms.Form):
    name = TidyField(
        label=_("Part of a name"),
        required=False,
        max_length=names.MAX_LENGTH,
        widget=forms.SearchInput(attrs={"autocapitalize": "none", "autocomplete": "off"}),
    )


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
        "is_around": members.is_around(player, viewer),
        "may_challenge": members.may_challenge(viewer, player),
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
    try:
        season = Season.named(key) if (key := request.GET.get("season")) else None
    except ValueError:
        raise Http404 from None
    page = leaders.pages(chosen, season).get_page(request.GET.get("page"))
    held = seasons.so_far(chosen) if season else []
    context = {
        "offered": {name: WORDING[name] for name in rulesets.CURRENT},
        "chosen": chosen,
        "season": season,
        "current": Season.current(),
        "earlier": max((one for one in held if season and one < season), default=None),
        "later": min((one for one in held if season and one > season), default=None),
        "stake": seasons.STAKE,
        "page": page,
        "leaders": leaders.on(page, chosen, season),
        "settled_after": careers.SETTLED_AFTER,
    }
    return render(request, "profiles/leaderboard.html", context)


@personal_page
@account_required
def member_list(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    wanted = form.cleaned_data["name"] if form.is_valid() else ""
    roll = members.Roll(signed_in_user(request), wanted)
    page = roll.pages().get_page(request.GET.get("page"))
    context = {
        "form": form,
        "is_search": bool(wanted),
        "page": page,
        "around": roll.around,
        "rows": [(member, is_around, _ratings_of(member)) for member, is_around in page],
        "settled_after": careers.SETTLED_AFTER,
    }
    return render(request, "profiles/members.html", context)


def _ratings_of(member: User) -> list[tuple[object, Rating]]:
    own = {rating.ruleset: rating for rating in member.ratings.all()}
    return [(WORDING[name], own[name]) for name in rulesets.CURRENT if name in own]
