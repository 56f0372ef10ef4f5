"""The board page, and what it posts when it has no socket or no script."""

from collections.abc import Mapping
from contextlib import suppress

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.views import signed_in_user
from games.chat import services as chat
from games.core import play, snapshots
from games.core.models import Game
from games.core.pages import is_htmx, personal_form, personal_page, visit_or_404
from games.core.shared_device import hold_at, viewer_at
from games.engine.state import View
from games.engine.violations import Paused, Violation
from games.ratings.models import RatedSeat, points
from games.screen.log import draw_lines, log_lines
from games.screen.screen import Screen
from games.table import page as board
from games.table.moves import MoveForm, attempt
from games.wording.pieces import COLOURS
from games.wording.rulesets import WORDING


@personal_page
def table(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    if visit.game.is_imported:
        return redirect("games:replay", game_id)
    game, screen = visit.game, Screen(visit, snapshots.latest(visit.game))
    context = board.page_context(game.rules, screen)
    context |= {
        "game": game,
        "version": settings.STATIC_VERSION,
        "visit": visit,
        "view": screen.view,
        "query": hold_at(visit, screen.seq),
        "chat": chat.chat_for(game, signed_in_user(request)) if chat.has_chat(visit) else None,
        "options": [WORDING[game.ruleset].options[option] for option in game.options],
        "rating": _rating_change(request, game),
        "seats": _seat_rows(screen.view, context["panels"]),
    }
    return render(request, "table/table.html", context)


def _seat_rows(view: View, panels: Mapping[str, str]) -> list[tuple[object, ...]]:
    """Each seat's colours, their names, and its three panels."""
    return [
        (
            colours,
            [COLOURS[colour] for colour in colours],
            [panels[f"{part}-{number}"] for part in ("sitter", "tally", "held")],
        )
        for number, colours in enumerate(view.colours, start=1)
    ]


def _rating_change(request: HttpRequest, game: Game) -> dict[str, int] | None:
    if not (game.is_rated and game.is_over):
        return None
    seat = RatedSeat.objects.filter(game=game, rating__user=signed_in_user(request)).first()
    if seat is None or seat.change is None:
        return None
    before = points(seat.mu_before, seat.sigma_before)
    return {"before": before, "after": before + seat.change, "change": seat.change}


@personal_page
def rating(request: HttpRequest, game_id: int) -> HttpResponse:
    """Fetched by a page once it has shown who won."""
    game = visit_or_404(request, game_id).game
    return render(request, "table/rating.html", {"rating": _rating_change(request, game)})


@personal_form
def act(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, form = visit_or_404(request, game_id), MoveForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    notation, seq = form.cleaned_data["action"], form.cleaned_data["seq"]
    try:
        answer = attempt(visit.game, signed_in_user(request), notation, seq)
    except play.NotSeated:
        raise Http404 from None
    if not is_htmx(request):
        if answer.banner:
            messages.error(request, answer.banner)
        return redirect(f"{visit.game.get_absolute_url()}?{request.GET.urlencode()}".rstrip("?"))
    shown = Screen(visit, answer.before) if answer.before else None
    return HttpResponse(Screen(visit, answer.now, shown).frame(shown, answer.banner))


@personal_page
def refresh(request: HttpRequest, game_id: int) -> HttpResponse:
    """Polled by a page whose socket is down."""
    visit = visit_or_404(request, game_id)
    if request.GET.get("seq") == str(visit.game.seq):
        return HttpResponse(status=204)
    return HttpResponse(Screen(visit, snapshots.latest(visit.game)).frame())


@personal_form
def resign(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    # Already out, or already over: the board says so.
    with suppress(Violation, play.NotSeated):
        try:
            play.resign(game_id, signed_in_user(request), visit.viewer)
        except Paused:
            text = _("An admin has paused this game. That must wait until they end the pause.")
            messages.error(request, text)
    return redirect(visit.game)


@personal_page
def log(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    now = snapshots.latest(visit.game)
    viewer = viewer_at(visit, now)
    lines = draw_lines(log_lines(snapshots.entries(visit.game, viewer), visit.roster, viewer))
    context = {"game": visit.game, "log": lines, "query": hold_at(visit, now.seq)}
    return render(request, "table/log.html", context)


@personal_page
def in_words(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    screen = Screen(visit, snapshots.latest(visit.game))
    return render(request, "table/in_words.html", board.words_context(visit.game.rules, screen))


@personal_page
def reach(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    now = snapshots.latest(visit.game)
    return board.reach_response(now, viewer_at(visit, now))
