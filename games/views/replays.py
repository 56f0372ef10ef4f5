"""The replay viewer: a page for any one row, and the reel with which its script shows the rest."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from games.drawing import Spot, board_around
from games.forms.history import MomentForm
from games.history.admission import Admission, admit
from games.history.chart import chart_of
from games.history.checks import check_of
from games.history.eyes import FACE_UP, Eyes
from games.history.fortunes import Fortunes
from games.history.past import Past, past_of
from games.history.reel import Names, draw, lines_of, parts_at, reel_of, turn_starts
from games.models import Game
from games.screen.frames import names_at
from games.services.records import sharing
from games.views.access import admitted
from games.views.links import site_of


@gzip_page
@admitted
def reel(request: HttpRequest, admission: Admission) -> HttpResponse:
    visit, eyes = admission.visit, admission.eyes(request.GET.get("seat", ""))
    return JsonResponse(reel_of(past_of(visit.game), eyes, names_at(visit)))


@admitted
def replay(request: HttpRequest, admission: Admission) -> HttpResponse:
    form = MomentForm(request.GET)
    if not form.is_valid():
        raise BadRequest
    game, names = admission.visit.game, names_at(admission.visit)
    past, eyes = past_of(game), admission.eyes(request.GET.get("seat", ""))
    at = min(form.cleaned_data["at"] or 0, game.seq)
    known = (FACE_UP if game.is_over else eyes).sight(past[-1]).view
    query = {"seat": eyes.word} | ({"key": admission.key} if admission.key else {})
    context = {
        "game": game,
        "admission": admission,
        "at": at,
        "eyes": eyes,
        "choices": [(choice.word, _name_of(choice, names)) for choice in admission.choices],
        "query": urlencode(query),
        "log": [(row.seq, line) for row in past for line in lines_of(eyes.entry(row), names)],
        "chart": chart_of(Fortunes([row.state for row in past], known), names),
        **_picture(game, past, at, eyes, names),
        **_steps(past, at),
    }
    if game.is_imported:
        context["fault"] = check_of(game).fault
    if admission.may_share:
        shared = urlencode(query | {"key": sharing.key_of(game), "at": at})
        context["share_link"] = f"{site_of(request)}{request.path}?{shared}"
    return render(request, "history/replay.html", context)


@require_POST
@login_required
def revoke_share(request: HttpRequest, game_id: int) -> HttpResponse:
    with suppress(Game.DoesNotExist):
        if admit(game_id, request.user).may_revoke:
            sharing.revoke(game_id)
            messages.success(request, _("The old link no longer works. There is a new one below."))
            return redirect("games:replay", game_id)
    raise Http404


def _picture(game: Game, past: Past, at: int, eyes: Eyes, names: Names) -> dict[str, Any]:
    parts = parts_at(past[at], eyes, names)
    drawn = {id: draw(part) for id, part in parts.items()}
    spots = (drawn[id] for id, part in parts.items() if isinstance(part, Spot))
    return {
        "board": board_around(game.rules.board, spots),
        "parts": drawn,
        "seats": [
            (names[n], colours, drawn[f"tally-{n}"], drawn[f"held-{n}"], drawn[f"holdings-{n}"])
            for n, colours in enumerate(past[at].state.colours, start=1)
        ],
    }


def _steps(past: Past, at: int) -> dict[str, Any]:
    turns, last = turn_starts(past), past[-1].seq
    return {
        "turns": turns,
        "steps": {
            "last_turn": max((seq for seq in turns if seq < at), default=0),
            "back": max(at - 1, 0),
            "on": min(at + 1, last),
            "next_turn": min((seq for seq in turns if seq > at), default=last),
        },
    }


def _name_of(eyes: Eyes, names: Names) -> str:
    if eyes.seat:
        return _("As {name} saw it").format(name=names[eyes.seat])
    return _("Face up") if eyes.is_face_up else _("As a spectator")
