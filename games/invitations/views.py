"""The buttons for withdrawing and answering an invitation, and for a rematch."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import too_many
from accounts.allowances import TooManyRequests
from accounts.views import signed_in_user
from games.core.models import Game
from games.core.pages import personal_form, personal_page, visit_or_404
from games.core.refusals import Refused
from games.invitations import rematches
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby.draw import seed_and_commitment


@personal_form
def withdraw(request: HttpRequest, game_id: int, user_id: int) -> HttpResponse:
    with explained(request):
        invitations.withdraw(game_id, signed_in_user(request), user_id)
    return redirect("games:lobby", game_id)


@personal_form
def accept(request: HttpRequest, game_id: int) -> HttpResponse:
    (seed, commitment), shown = seed_and_commitment(request), request.POST.get("terms", "")
    with explained(request):
        invitations.accept(game_id, signed_in_user(request), seed, commitment, shown)
    return redirect("games:lobby", game_id)


@personal_form
def decline(request: HttpRequest, game_id: int) -> HttpResponse:
    with explained(request):
        invitations.decline(game_id, signed_in_user(request))
        messages.success(request, _("You have declined, and the table has been told."))
        return redirect("games:home")
    return redirect("games:lobby", game_id)


@personal_form
def rematch(request: HttpRequest, game_id: int) -> HttpResponse:
    with explained(request):
        seed, commitment = seed_and_commitment(request)
        return redirect(rematches.rematch(game_id, signed_in_user(request), seed, commitment))
    return redirect("games:table", game_id)


@personal_page
def rematch_offer(request: HttpRequest, game_id: int) -> HttpResponse:
    """An open board asks whether its Rematch button should change."""
    visit = visit_or_404(request, game_id)
    if visit.lost_seat:
        return HttpResponse(status=204)
    if not visit.is_seated:
        raise Http404
    prospect = rematches.prospect_of(visit.game, signed_in_user(request))
    if request.GET.get("shown") == prospect.key:
        return HttpResponse(status=204)
    return render(request, "invitations/offer.html", {"game": visit.game, "prospect": prospect})


@contextmanager
def explained(request: HttpRequest) -> Iterator[None]:
    """A refusal becomes a message. The 404 page tells whoever once knew the lobby what happened."""
    try:
        yield
    except Refused as refusal:
        messages.warning(request, str(refusal))
    except TooManyRequests as refusal:
        messages.warning(request, too_many.in_words(refusal))
    except (Game.DoesNotExist, lobby.NotInvited):
        raise Http404 from None
