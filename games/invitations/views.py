"""The buttons for inviting by name, answering, and a rematch."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import too_many
from accounts.allowances import TooManyRequests
from accounts.forms import NameField
from accounts.views import signed_in_user
from games.core.models import Game
from games.core.pages import personal_form
from games.core.refusals import Refused
from games.invitations import rematches
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby.draw import seed_and_commitment


class InviteeForm(forms.Form):
    name = NameField()


@personal_form
def invite(request: HttpRequest, game_id: int) -> HttpResponse:
    form = InviteeForm(request.POST)
    with _explained(request):
        if not form.is_valid():
            raise Refused(_("Give the name of a player, of up to 24 characters."))
        user = invitations.invite_named(game_id, signed_in_user(request), form.cleaned_data["name"])
        messages.success(request, _("%(name)s has been invited.") % {"name": user.username})
    return redirect("games:lobby", game_id)


@personal_form
def withdraw(request: HttpRequest, game_id: int, user_id: int) -> HttpResponse:
    with _explained(request):
        invitations.withdraw(game_id, signed_in_user(request), user_id)
    return redirect("games:lobby", game_id)


@personal_form
def accept(request: HttpRequest, game_id: int) -> HttpResponse:
    with _explained(request, _("That invitation has been withdrawn.")):
        invitations.accept(game_id, signed_in_user(request), *seed_and_commitment(request))
        return redirect("games:lobby", game_id)
    return redirect("games:home")


@personal_form
def decline(request: HttpRequest, game_id: int) -> HttpResponse:
    with _explained(request, _("That invitation has been withdrawn.")):
        invitations.decline(game_id, signed_in_user(request))
    return redirect("games:home")


@personal_form
def rematch(request: HttpRequest, game_id: int) -> HttpResponse:
    with _explained(request):
        seed, commitment = seed_and_commitment(request)
        return redirect(rematches.rematch(game_id, signed_in_user(request), seed, commitment))
    return redirect("games:table", game_id)


@contextmanager
def _explained(request: HttpRequest, if_shut_out: str = "") -> Iterator[None]:
    """A refusal becomes a message. A game that is not theirs is treated as one that is not."""
    try:
        yield
    except Refused as refusal:
        messages.warning(request, str(refusal))
    except TooManyRequests as refusal:
        messages.warning(request, too_many.in_words(refusal))
    except (Game.DoesNotExist, lobby.NotInvited):
        if not if_shut_out:
            raise Http404 from None
        messages.warning(request, if_shut_out)
