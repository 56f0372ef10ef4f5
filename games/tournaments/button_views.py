"""The buttons on a tournament's page. Each leads back to it, with the reason for any refusal."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.views import signed_in_user
from games.core.pages import has_account, sign_up_first
from games.core.refusals import Refused
from games.tournaments import access, entries, organising
from games.tournaments.models import Tournament
from games.tournaments.views import link_revoked


def button(press: Callable[[int, User, str], None]) -> Callable[..., HttpResponse]:
    """`press` is given the tournament's id, the user, and the token of any link they came by."""

    @require_POST
    def view(request: HttpRequest, tournament_id: int) -> HttpResponse:
        page, invite = (
            reverse("games:tournament", args=[tournament_id]),
            request.GET.get("invite", ""),
        )
        by_link = f"{page}?{urlencode({'invite': invite})}" if invite else page
        if not has_account(request):
            return sign_up_first(by_link)
        user = signed_in_user(request)
        try:
            press(tournament_id, user, invite)
        except Refused as refusal:
            messages.warning(request, str(refusal))
        except Tournament.DoesNotExist:
            if invite:
                return link_revoked(request)
            raise Http404 from None
        try:
            access.find(tournament_id, user, invite)
        except Tournament.DoesNotExist:
            messages.info(
                request, _("You have withdrawn. To enter again, use the tournament’s link.")
            )
            return redirect("games:tournaments")
        return redirect(by_link)

    return view


def for_insiders(press: Callable[[int, User], None]) -> Callable[..., HttpResponse]:
    return button(lambda tournament_id, user, _invite: press(tournament_id, user))


join = button(entries.join)
leave = button(entries.leave)
check_in = for_insiders(entries.check_in)
open_check_in = for_insiders(organising.open_check_in)
start = for_insiders(organising.start)
next_round = for_insiders(organising.next_round)
revoke_invite = for_insiders(organising.revoke_invite)
