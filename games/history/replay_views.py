"""The replay viewer: a page for any one row, and the playback that its script steps through."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page

from games.core.models import Game
from games.core.pages import personal_form, personal_page, site_of, visit_or_404
from games.core.roster import Roster
from games.core.shared_device import viewer_at
from games.drawing.board import draw_board
from games.drawing.figures import change
from games.history import sharing
from games.history.access import ReplayAccess, admit, admitted
from games.history.chart import chart_of
from games.history.every_row import Snapshots, every_row_of
from games.history.forms import MomentForm
from games.history.fortunes import Fortunes
from games.history.playback import parts_at, playback_of, scene_at, turn_starts
from games.history.records import check_of
from games.history.rounds import round_frames
from games.history.viewpoints import FACE_UP, Viewpoint
from games.screen.frames import draw_header
from games.screen.log import log_lines


@gzip_page
@admitted
def playback(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    visit, viewpoint = access.visit, access.viewpoint(request.GET.get("seat", ""))
    return JsonResponse(playback_of(every_row_of(visit.game), viewpoint, visit.roster))


@gzip_page
@personal_page
def last_round(request: HttpRequest, game_id: int) -> HttpResponse:
    """Up to the row `at`, which the asking page shows."""
    visit, form = visit_or_404(request, game_id), MomentForm(request.GET)
    if not form.is_valid():
        raise BadRequest
    rows, at = every_row_of(visit.game), form.cleaned_data["at"]
    viewpoint = Viewpoint(viewer_at(visit, rows[-1]))
    shown = rows if at is None else rows[: min(at, visit.game.seq) + 1]
    return JsonResponse({"frames": round_frames(shown, viewpoint, visit.roster)})


@admitted
def replay(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    form = MomentForm(request.GET)
    if not form.is_valid():
        raise BadRequest
    game, roster = access.visit.game, access.visit.roster
    names = roster.names()
    rows, viewpoint = every_row_of(game), access.viewpoint(request.GET.get("seat", ""))
    at = min(form.cleaned_data["at"] or 0, game.seq)
    known = (FACE_UP if game.is_over else viewpoint).sight(rows[-1]).view
    query = {"seat": viewpoint.word} | ({"key": access.key} if access.key else {})
    context = {
        "game": game,
        "access": access,
        "at": at,
        "viewpoint": viewpoint,
        "choices": [(choice.word, _name_of(choice, names)) for choice in access.choices],
        "query": urlencode(query),
        "log": log_lines(map(viewpoint.entry, rows), roster, viewpoint.seat),
        "chart": chart_of(Fortunes([row.state for row in rows], known), names),
        **_picture(game, rows, at, viewpoint, roster),
        **_steps(rows, at),
    }
    if game.is_imported:
        context["fault"] = check_of(game).fault
    if access.may_share:
        shared = urlencode(query | {"key": sharing.key_of(game), "at": at})
        context["share_link"] = f"{site_of(request)}{request.path}?{shared}"
    return render(request, "history/replay.html", context)


@personal_form
def revoke_share(request: HttpRequest, game_id: int) -> HttpResponse:
    with suppress(Game.DoesNotExist):
        if admit(game_id, request.user).may_revoke:
            sharing.revoke(game_id)
            messages.success(request, _("The old link no longer works. There is a new one below."))
            return redirect("games:replay", game_id)
    raise Http404


def _picture(
    game: Game, rows: Snapshots, at: int, viewpoint: Viewpoint, roster: Roster
) -> dict[str, Any]:
    scene, colours = scene_at(rows[at], viewpoint), rows[at].state.colours
    drawn = {id: part.draw() for id, part in parts_at(rows[at], viewpoint, roster).items()}
    return {
        "board": draw_board(game.rules.board, scene),
        "header": draw_header(at, None, change(None, scene)),
        "colours": colours,
        "parts": drawn,
        "seats": [
            (own, [drawn[f"{part}-{n}"] for part in ("sitter", "tally", "held", "holdings")])
            for n, own in enumerate(colours, start=1)
        ],
    }


def _steps(rows: Snapshots, at: int) -> dict[str, Any]:
    turns, last = turn_starts(rows), rows[-1].seq
    return {
        "turns": turns,
        "steps": {
            "last_turn": max((seq for seq in turns if seq < at), default=0),
            "back": max(at - 1, 0),
            "on": min(at + 1, last),
            "next_turn": min((seq for seq in turns if seq > at), default=last),
        },
    }


def _name_of(viewpoint: Viewpoint, names: dict[int, str]) -> str:
    if viewpoint.seat:
        return _("As {name} saw it").format(name=names[viewpoint.seat])
    return _("Face up") if viewpoint.is_face_up else _("As a spectator")
