"""The buttons on a lobby's page."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.views import signed_in_user
from games.core.models import Game
from games.core.pages import sign_up_first
from games.core.refusals import Refused
from games.lobby import services as lobby
from games.lobby.closed import closed
from games.lobby.draw import seed_and_commitment


def lobby_action(act: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Leads back to the lobby, with the reason for any refusal, unless `act` gives a response."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, game_id: int, **arguments: int) -> HttpResponse:
        page = reverse("games:lobby", args=[game_id])
        token = request.POST.get("invite", "")
        # Someone without a seat can get back to a private lobby only by its link.
        invited = Game.objects.filter(pk=game_id).first() if token else None
        if invited and token == invited.invite:
            page = reverse("games:invite", args=[token])
        if not request.user.is_authenticated:
            return sign_up_first(page)
        try:
            return act(request, game_id, signed_in_user(request), **arguments) or redirect(page)
        except Refused as refusal:
            messages.warning(request, str(refusal))
            return redirect(page)
        except (Game.DoesNotExist, lobby.NotInvited):
            if token:
                return closed(request, "revoked")
            raise Http404 from None

    return view


@lobby_action
def join(request: HttpRequest, game_id: int, user: User) -> HttpResponse:
    seed, commitment = seed_and_commitment(request)
    invite, shown = request.POST.get("invite", ""), request.POST.get("terms", "")
    lobby.join(game_id, user, invite=invite, seed=seed, commitment=commitment, shown=shown)
    return redirect("games:lobby", game_id)


@lobby_action
def agree(request: HttpRequest, game_id: int, user: User) -> None:
    lobby.agree(game_id, user, request.POST.get("terms", ""))


@lobby_action
def leave(request: HttpRequest, game_id: int, user: User) -> HttpResponse:
    lobby.leave(game_id, user)
    messages.success(request, _("You have left the lobby."))
    return redirect("games:home")


@lobby_action
def add_bot(request: HttpRequest, game_id: int, user: User) -> None:
    lobby.add_bot(game_id, user, request.POST.get("level", ""))


@lobby_action
def add_player(request: HttpRequest, game_id: int, user: User) -> None:
    lobby.add_player(game_id, user, request.POST.get("label", ""))


@lobby_action
def remove(request: HttpRequest, game_id: int, user: User, seat_id: int) -> None:
    seat = lobby.remove(game_id, user, seat_id)
    if seat.user and seat.user.is_guest:
        news = _(
            "%(name)s has been removed. If they come back under another name, revoke the link."
        )
        messages.success(request, news % {"name": seat.name})
    elif seat.user:
        news = _("%(name)s has been removed, and can come back only if you invite them by name.")
        messages.success(request, news % {"name": seat.name})


@lobby_action
def revoke_invite(request: HttpRequest, game_id: int, user: User) -> None:
    lobby.revoke_invite(game_id, user)
    messages.success(request, _("The old link no longer works. There is a new one below."))


@lobby_action
def cancel(request: HttpRequest, game_id: int, user: User) -> HttpResponse:
    lobby.cancel(game_id, user)
    messages.success(request, _("The lobby has been cancelled."))
    return redirect("games:home")


@lobby_action
def start(request: HttpRequest, game_id: int, user: User) -> HttpResponse:
    seed, commitment = seed_and_commitment(request)
    lobby.start(game_id, user, seed=seed, commitment=commitment)
    return redirect("games:table", game_id)
