"""The clock's part of the board page, and what a table does about time and absence."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.views import signed_in_user
from games.services import halts, play, seating, votes
from games.services.refusals import Refused
from games.views.access import personal_page, visit_or_404
from games.views.clock_faces import Dial
from games.views.htmx import is_htmx
from games.views.links import site_of
from games.wording.clocks import terms_of


@personal_page
def strip(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    context = {"game": visit.game, "dial": Dial.of(visit, request.user.pk)}
    return render(request, "clocks/line.html", context)


@personal_page
def controls(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, user = visit_or_404(request, game_id), signed_in_user(request)
    dial = Dial.of(visit, user.pk)
    site = site_of(request)
    links = {
        link.seat_id: site + link.get_absolute_url() for link in seating.links_by(user, game_id)
    }
    context = {
        "game": visit.game,
        "dial": dial,
        "terms": terms_of(visit.game),
        "offers": [(seat, links.get(seat.pk)) for seat in dial.on_offer if not user.is_guest],
        "link_days": seating.LINK_LASTS.days,
    }
    page = "clocks/controls.html" if is_htmx(request) else "clocks/page.html"
    return render(request, page, context)


def table_action(act: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """Leads back to the board, with the reason for any refusal, unless `act` gives a response."""

    @require_POST
    @login_required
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
