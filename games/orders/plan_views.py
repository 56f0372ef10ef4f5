"""The page on which a set-up plan is laid out. A draft lives in its form until it is played."""

from contextlib import suppress
from random import SystemRandom
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.allowances import Allowance
from games.advice.wording import piece_name
from games.core.models import Game
from games.core.pages import go, is_htmx, personal_form
from games.drawing.board import draw_board
from games.engine.hexes import HEXES
from games.engine.state import View
from games.orders import drafts, plans, standing_orders
from games.orders import services as orders
from games.orders.forms import read_wishes
from games.orders.plans import Wish
from games.orders.views import own_seat_or_404

SUGGESTIONS = Allowance("suggestions", most=20, seconds=60)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def plan(request: HttpRequest, game_id: int) -> HttpResponse:
    game, user, view = own_seat_or_404(request, game_id)
    kept = standing_orders.wishes_of(orders.of(game, user))
    try:
        wishes = read_wishes(request.POST) if request.method == "POST" else kept
    except ValueError:
        return HttpResponseBadRequest(_("That is not a plan."), content_type="text/plain")
    if "play" in request.POST:
        with suppress(orders.OutOfDate):
            orders.set_plan(game.pk, user, wishes)
            return redirect(game)
        messages.warning(request, _("A piece was placed meanwhile. Check what is left."))

    left = [] if game.is_over else plans.pieces_left(game.rules, view)
    if not left:
        messages.info(request, _("You have nothing left to place."))
        return go(request, game.get_absolute_url())
    if "suggest" in request.POST or sorted(map(plans.piece_of, wishes)) != left:
        SUGGESTIONS.spend(user.pk)
        suggestion = plans.suggest(game.rules, view, SystemRandom())
        wishes = plans.completed([] if "suggest" in request.POST else wishes, suggestion)
    context = _editor(request, game, view, wishes) | {"has_plan": bool(kept)}
    page = "editor" if is_htmx(request) else "plan"
    return render(request, f"orders/{page}.html", context)


@personal_form
def drop(request: HttpRequest, game_id: int) -> HttpResponse:
    game, user, _view = own_seat_or_404(request, game_id)
    orders.drop_plan(game.pk, user)
    return redirect(game)


def _editor(request: HttpRequest, game: Game, view: View, wishes: list[Wish]) -> dict[str, Any]:
    """The draft after the tap or the change of order that was sent with it, if any."""
    numbers = {str(index): index for index in range(len(wishes))}
    picked, up, down = (numbers.get(request.POST.get(key, "")) for key in ("picked", "up", "down"))
    picked, tapped = picked or 0, request.POST.get("tapped", "")
    places = plans.open_places(game.rules, view)
    if tapped in places[wishes[picked].verb]:
        wishes = drafts.moved(game.rules, view, wishes, picked, tapped)
        picked = (picked + 1) % len(wishes)
    elif up is not None and drafts.can_swap(wishes, up):
        wishes, picked = drafts.swapped(wishes, up), up - 1
    elif down is not None and drafts.can_swap(wishes, down + 1):
        wishes, picked = drafts.swapped(wishes, down + 1), down + 1

    planned, pieces = drafts.laid_out(view, wishes)
    rows = [
        {
            "index": index,
            "wish": wish,
            "piece": plans.piece_of(wish),
            "symbol": piece,
            "name": piece_name(piece),
            "places": [hex for hex in HEXES if hex in places[wish.verb] or hex == wish.target],
            "can_rise": drafts.can_swap(wishes, index),
            "can_fall": drafts.can_swap(wishes, index + 1),
        }
        for index, (wish, piece) in enumerate(zip(wishes, pieces, strict=True))
    ]
    return {
        "game": game,
        "board": draw_board(game.rules.board, planned),
        "rows": rows,
        "picked": rows[picked],
        "is_preview": "preview" in request.GET and request.method != "POST",
        "has_values": bool(view.reserve),
    }
