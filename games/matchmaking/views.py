from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import too_many
from accounts.allowances import TooManyRequests
from accounts.guests import account_required
from accounts.models import User
from accounts.views import signed_in_user
from games.core.models import Status
from games.core.models.seat import BOT_NAMES
from games.core.pages import go, has_account, is_htmx, personal_page, sign_up_first
from games.core.refusals import Refused
from games.lobby import services as lobby
from games.lobby.cards import card_of
from games.lobby.company import company_at, listed_for
from games.matchmaking import alerts, pool, searches
from games.matchmaking.forms import WishForm
from games.matchmaking.models import Search

LOBBIES_SHOWN = 3


@personal_page
@account_required
def find(request: HttpRequest) -> HttpResponse:
    """The form, or the search that is under way. htmx asks for the part that changes."""
    user = signed_in_user(request)
    search = pool.search_of(user)
    # A link to what others want offers to change one's search to it.
    if search and not search.game and (search.match or "ruleset" not in request.GET):
        return _searching(request, search)
    if is_htmx(request):
        return go(
            request, search.game.get_absolute_url() if search and search.game else request.path
        )
    found = search and search.game
    context = {
        "form": WishForm(initial=request.GET.dict()),
        "found": found if found and found.status == Status.RUNNING else None,
        "alert": alerts.of(user),
        "is_searching": search and not found,
    }
    return render(request, "matchmaking/form.html", context)


def _searching(request: HttpRequest, search: Search) -> HttpResponse:
    user, match = search.user, search.match
    lobbies = list(
        listed_for(user).filter(ruleset=search.ruleset, pace=search.pace)[:LOBBIES_SHOWN]
    )
    company = company_at(lobbies)
    context = {
        "search": search,
        "there": match and match.searches.filter(is_there=True).count(),
        "alert": alerts.of(user),
        "lobbies": [card_of(game, user.pk, company) for game in lobbies],
        "bots": {level: BOT_NAMES[level] for level in lobby.BOT_LEVELS},
    }
    page = "matchmaking/status.html" if is_htmx(request) else "matchmaking/page.html"
    return render(request, page, context)


def button(act: Callable[[HttpRequest, User], HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Leads back to the page, with the reason for any refusal, unless `act` gives a response."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest) -> HttpResponse:
        if not has_account(request):
            return sign_up_first(reverse("games:find"))
        try:
            return act(request, signed_in_user(request)) or redirect("games:find")
        except Refused as refusal:
            messages.warning(request, str(refusal))
        except TooManyRequests as refusal:
            messages.warning(request, too_many.in_words(refusal))
        return redirect("games:find")

    return view


@button
def begin(request: HttpRequest, user: User) -> None:
    searches.begin(user, _wish(request))


@button
def end(request: HttpRequest, user: User) -> None:
    searches.end(user)
    if pool.search_of(user) is None:
        messages.success(request, _("You are no longer looking for a game."))


@button
def say_there(request: HttpRequest, user: User) -> HttpResponse | None:
    searches.say_there(user)
    return _to_the_board(user)


@button
def fill_up(request: HttpRequest, user: User) -> HttpResponse | None:
    searches.fill_up(user, request.POST.get("level", ""))
    return _to_the_board(user)


@button
def ask_for_alert(request: HttpRequest, user: User) -> None:
    wish = _wish(request)
    alerts.ask(user, wish.ruleset, wish.pace)


@button
def stop_alert(request: HttpRequest, user: User) -> None:
    alerts.stop(user)


def _wish(request: HttpRequest) -> searches.Wish:
    form = WishForm(request.POST)
    if not form.is_valid():
        raise Refused(_("Choose a game, a pace and a number of players from those on offer."))
    return form.wish()


def _to_the_board(user: User) -> HttpResponse | None:
    search = pool.search_of(user)
    return redirect(search.game) if search and search.game else None
