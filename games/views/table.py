"""The board page, and what it posts when it has no socket or no script."""

from contextlib import suppress
from typing import cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from games.drawing import draw_board
from games.engine.refusals import Refusal
from games.models import Game
from games.screen.frames import Screen, draw_log, names_at
from games.screen.moves import attempt
from games.services import access, play, snapshots
from games.wording.controls import control_words
from games.wording.rulesets import WORDING


class MoveForm(forms.Form):
    seq = forms.IntegerField(min_value=0, max_value=2**31 - 2)
    action = forms.CharField(required=False)


def visit_or_404(request: HttpRequest, game_id: int) -> access.Visit:
    try:
        visit = access.visit(game_id, request.user)
    except Game.DoesNotExist:
        raise Http404 from None
    if not visit.game.started:
        raise Http404
    return visit


@require_safe
@never_cache
@login_required
def table(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    game, screen = visit.game, Screen(visit, snapshots.latest(visit.game))
    drawn = {key: panel.draw() for key, panel in screen.panels.items()}
    wording = WORDING[game.ruleset]
    context = {
        "game": game,
        "wording": wording,
        "options": [wording.options[option] for option in game.options],
        "view": screen.view,
        "seq": screen.seq,
        "board": draw_board(game.rules.board, screen.view),
        "panels": drawn,
        "seats": [
            (seat, colours, drawn[f"tally-{seat.number}"], drawn[f"held-{seat.number}"])
            for seat, colours in zip(visit.seats, screen.view.colours, strict=True)
        ],
        "own_colours": screen.view.colours[visit.viewer - 1] if visit.viewer else (),
        "log": screen.log(),
        "words": control_words(),
    }
    return render(request, "table/table.html", context)


@require_POST
@login_required
def act(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, form = visit_or_404(request, game_id), MoveForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    try:
        answer = attempt(visit.game, cast(User, request.user), *_move(form))
    except play.NotSeated:
        raise Http404 from None
    if "HX-Request" not in request.headers:
        if answer.notice:
            messages.error(request, answer.notice)
        return redirect(visit.game)
    shown = Screen(visit, answer.before) if answer.before else None
    return HttpResponse(Screen(visit, answer.now).frame(shown, answer.notice))


def _move(form: MoveForm) -> tuple[str, int]:
    return form.cleaned_data["action"], form.cleaned_data["seq"]


@require_safe
@never_cache
@login_required
def refresh(request: HttpRequest, game_id: int) -> HttpResponse:
    """Polled by a page whose socket is down."""
    visit = visit_or_404(request, game_id)
    if request.GET.get("seq") == str(visit.game.seq):
        return HttpResponse(status=204)
    return HttpResponse(Screen(visit, snapshots.latest(visit.game)).frame())


@require_POST
@login_required
def resign(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    # Already out, or already over: the board says so.
    with suppress(Refusal, play.NotSeated):
        play.resign(game_id, cast(User, request.user))
    return redirect(visit.game)


@require_safe
@never_cache
@login_required
def log(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    lines = draw_log(snapshots.entries(visit.game, visit.viewer), names_at(visit))
    context = {"game": visit.game, "seats": visit.seats, "log": lines}
    return render(request, "table/log.html", context)
