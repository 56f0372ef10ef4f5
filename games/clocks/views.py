"""The clock's part of the board page, and what a table does about time and absence."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from accounts.views import signed_in_user
from games.clocks import halts, seating, votes
from games.clocks.status import ClockStatus
from games.clocks.wording import terms_of
from games.core import play
from games.core.pages import is_htmx, personal_form, personal_page, site_of, visit_or_404
from games.core.refusals import Refused


@personal_page
def strip(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    context = {"game": visit.game, "status": ClockStatus.of(visit, request.user.pk)}
    return render(request, "clocks/line.html", context)


@personal_page
def controls(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, user = visit_or_404(request, game_id), signed_in_user(request)
    status = ClockStatus.of(visit, user.pk)
    site = site_of(request)
    links = {
        link.seat_id: site + link.get_absolute_url() for link in seating.links_by(user, game_id)
    }
    context = {
        "game": visit.game,
        "status": status,
        "terms": terms_of(visit.game),
        "offers": [(seat, links.get(seat.pk)) for seat in status.on_offer if not user.is_guest],
        "link_days": seating.LINK_LASTS.days,
    }
    page = "clocks/controls.html" if is_htmx(request) else "clocks/page.html"
    return render(request, page, context)


def table_action(act: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Leads back to the board, with the reason for any refusal, unless `act` gives a response."""

    @personal_form
    @wraps(act)
    def view(request: HttpRequest, game_id: int, **arguments: int | str) -> HttpResponse:
        game = visit_or_404(request, game_id).game
        try:
            return act(game_id, signed_in_user(request), **arguments) or redirect(game)
        except Refused as refusal:
            messages.warning(request, str(refusal))
            return redirect(game)
        except play.NotSeated:
            raise Http404 from None

    return view


agree = table_action(votes.agree)
decline = table_action(votes.decline)
end_pause = table_action(halts.end_pause)
take_back = table_action(seating.take_back)
replace_absent = table_action(seating.replace_absent)


@table_action
def offer(game_id: int, user: User, seat: int) -> HttpResponse:
    seating.offer(game_id, user, seat)
    return redirect("games:clock", game_id)


@table_action
def withdraw(game_id: int, user: User, seat: int) -> HttpResponse:
    seating.withdraw(game_id, user, seat)
    return redirect("games:clock", game_id)
