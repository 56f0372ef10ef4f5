"""The clock's part of the board page, and what a table does about time and absence."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event

from accounts.views import signed_in_user
from games.clocks import halts, links, seating, votes
from games.clocks.status import ClockStatus
from games.clocks.wording import terms_of
from games.core import play
from games.core.pages import go, is_htmx, personal_form, personal_page, site_of, visit_or_404
from games.core.refusals import Refused

CONTROLS = "clock-controls"


@personal_page
def strip(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    # A board whose socket is down has no other way to learn that its seat is gone.
    if visit.lost_seat and "X-Seated" in request.headers:
        return HttpResponseClientRefresh()
    context = {"game": visit.game, "status": ClockStatus.of(visit, request.user.pk)}
    return render(request, "clocks/line.html", context)


@personal_page
def controls(request: HttpRequest, game_id: int) -> HttpResponse:
    page = "clocks/controls.html" if is_htmx(request) else "clocks/page.html"
    return render(request, page, _controls_context(request, game_id))


def _controls_context(request: HttpRequest, game_id: int) -> dict[str, Any]:
    visit, user = visit_or_404(request, game_id), signed_in_user(request)
    status = ClockStatus.of(visit, user.pk)
    site = site_of(request)
    made = {
        link.seat_id: site + link.get_absolute_url() for link in seating.links_by(user, game_id)
    }
    return {
        "game": visit.game,
        "status": status,
        "terms": terms_of(visit.game),
        "offers": [(seat, made.get(seat.pk)) for seat in status.on_offer if not user.is_guest],
        "link_days": links.LASTS.days,
    }


def table_action(
    act: Callable[..., None], leads_to: str = "games:table"
) -> Callable[..., HttpResponse]:
    """Redraws the part of the page that asked, or without scripts leads to a page."""

    @personal_form
    @wraps(act)
    def view(request: HttpRequest, game_id: int, **arguments: int | str) -> HttpResponse:
        visit, refusal = visit_or_404(request, game_id), ""
        try:
            act(game_id, signed_in_user(request), **arguments)
        except Refused as error:
            refusal = str(error)
        except play.NotSeated:
            if not visit.lost_seat:
                raise Http404 from None
            return go(request, visit.game.get_absolute_url())
        if is_htmx(request):
            return _redraw(request, game_id, refusal)
        if refusal:
            messages.warning(request, refusal)
        return redirect(leads_to, game_id)

    return view


def _redraw(request: HttpRequest, game_id: int, refusal: str) -> HttpResponse:
    context = _controls_context(request, game_id) | {"refusal": refusal}
    if request.headers.get("HX-Target") != CONTROLS:
        return render(request, "clocks/answer.html", context)
    return trigger_client_event(render(request, "clocks/controls.html", context), "clocks:changed")


agree = table_action(votes.agree)
decline = table_action(votes.decline)
end_pause = table_action(halts.end_pause)
take_back = table_action(seating.take_back)
replace_absent = table_action(seating.replace_absent)
offer = table_action(seating.offer, leads_to="games:clock")
withdraw = table_action(seating.withdraw, leads_to="games:clock")
