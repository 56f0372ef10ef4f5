"""The invite link: its page, and the form on it that seats a guest."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import guests, networks, too_many
from accounts.allowances import spend_all
from games.core.models import Game
from games.core.pages import go, has_account
from games.core.refusals import Refused
from games.lobby import guest_seats, views
from games.lobby.admission import NotInvited, link_seats_guests
from games.lobby.closed import closed
from games.lobby.draw import seed_and_commitment
from games.lobby.guest_form import GuestForm


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def invited(request: HttpRequest, token: str) -> HttpResponse:
    game = views.find(invite=token)
    if game is None:
        return closed(request, "revoked")
    if request.user.is_authenticated and game.seats.filter(user=request.user).exists():
        return go(request, game.get_absolute_url())
    if request.method != "POST":
        return views.page_or_why_not(request, game, token)
    if has_account(request):
        return redirect(request.path)
    if not link_seats_guests(game, token):
        messages.warning(request, _("You need an account to join this table."))
        return redirect(request.path)
    form = GuestForm(request.POST)
    try:
        with too_many.shown_on(form, request):
            if form.is_valid():
                return _sit_down(request, game, form.cleaned_data["name"])
    except (Game.DoesNotExist, NotInvited):
        return closed(request, "revoked")
    except Refused as refusal:
        # Not on the form, which the page leaves out if the last seat has just gone.
        messages.warning(request, str(refusal))
    return views.page_or_why_not(request, views.find(pk=game.pk) or game, token, form)


def _sit_down(request: HttpRequest, game: Game, name: str) -> HttpResponse:
    spend_all((guests.ARRIVALS, networks.of_request(request)), (guest_seats.ARRIVALS, game.pk))
    known = request.user if request.user.is_authenticated else None
    seed, commitment = seed_and_commitment(request)
    zone, shown = request.POST.get("time_zone", ""), request.POST.get("terms", "")
    guest = guest_seats.sit_down(
        game.pk,
        known,
        name,
        zone,
        invite=game.invite,
        seed=seed,
        commitment=commitment,
        shown=shown,
    )
    if not known:
        login(request, guest)
    return redirect("games:lobby", game.pk)
