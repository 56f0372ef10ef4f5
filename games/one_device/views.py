"""Set-up for several seats unseen, or for the one that has the device, after a look at it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.views import signed_in_user
from games.advice.wording import piece_name
from games.core import snapshots
from games.core.access import Visit
from games.core.models import Seat
from games.core.pages import personal_form, personal_page, visit_or_404
from games.core.shared_device import hold_at, viewer_at
from games.core.snapshots import Snapshot
from games.drawing.board import draw_board
from games.one_device import services
from games.orders import drafts, plans
from games.orders.forms import read_wishes

SUGGESTIONS = Allowance("set-ups", most=20, seconds=60)


def _at_device(request: HttpRequest, game_id: int) -> tuple[Visit, Snapshot, list[Seat]]:
    visit = visit_or_404(request, game_id)
    if not (visit.game.is_shared and visit.is_seated):
        raise Http404
    now = snapshots.latest(visit.game)
    return visit, now, services.placing_by_hand(visit.seats, now)


def _board(visit: Visit, now: Snapshot) -> str:
    return f"{visit.game.get_absolute_url()}?{hold_at(visit, now.seq)}".rstrip("?")


def _holder(visit: Visit, now: Snapshot, seats: list[Seat]) -> Seat | None:
    return next((seat for seat in seats if seat.number == viewer_at(visit, now)), None)


@personal_page
def choose_seats(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, now, seats = _at_device(request, game_id)
    if not seats:
        messages.info(request, _("Nobody has anything left to place by hand."))
        return redirect(_board(visit, now))
    view = now.view(now.state.seat)
    context = {
        "game": visit.game,
        "seats": [(seat, view.colours[(seat.number or 0) - 1]) for seat in seats],
        "hides_values": bool(view.reserve) and not view.options & {"open_values", "all_equal"},
        "query": hold_at(visit, now.seq),
    }
    return render(request, "one_device/seats.html", context)


@personal_form
def set_up_seats(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, now, seats = _at_device(request, game_id)
    user = signed_in_user(request)
    if chosen := [seat for seat in seats if str(seat.number) in request.POST.getlist("seat")]:
        SUGGESTIONS.spend(user.pk)
        wishes = {seat: services.suggest(now, seat.number) for seat in chosen}
        services.set_up(game_id, user, wishes)
    elif seats:
        messages.info(request, _("You chose nobody, so nothing was placed."))
    return redirect(_board(visit, now))


@personal_page
def preview(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, now, seats = _at_device(request, game_id)
    if not (seat := _holder(visit, now, seats)):
        return redirect(_board(visit, now))
    SUGGESTIONS.spend(signed_in_user(request).pk)
    wishes = services.suggest(now, seat.number)
    planned, pieces = drafts.laid_out(now.view(seat.number), wishes)
    context = {
        "game": visit.game,
        "seat": seat,
        "board": draw_board(now.rules.board, planned),
        "rows": [
            {"wish": wish, "piece": plans.piece_of(wish), "symbol": one, "name": piece_name(one)}
            for wish, one in zip(wishes, pieces, strict=True)
        ],
        "query": hold_at(visit, now.seq),
    }
    return render(request, "one_device/preview.html", context)


@personal_form
def set_up_mine(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, now, seats = _at_device(request, game_id)
    try:
        wishes = read_wishes(request.POST)
    except ValueError:
        return HttpResponseBadRequest(_("That is not a plan."), content_type="text/plain")
    seat = _holder(visit, now, seats)
    # The form names its seat, or sending it twice would set up the next player too.
    if seat and request.POST.get("seat") == str(seat.number):
        if sorted(map(plans.piece_of, wishes)) == plans.pieces_left(
            now.rules, now.view(seat.number)
        ):
            services.set_up(
                game_id, signed_in_user(request), {seat: plans.completed(wishes, wishes)}
            )
        else:
            messages.warning(request, _("A piece was placed meanwhile. Check what is left."))
    return redirect(_board(visit, now))
