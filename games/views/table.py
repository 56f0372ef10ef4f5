"""The board page, and what it posts when it has no socket or no script."""

from contextlib import suppress

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.views import signed_in_user
from games.drawing import draw_board
from games.engine.refusals import Refusal
from games.engine.routes import routes
from games.forms.table import MoveForm
from games.screen.frames import Screen, draw_log, names_at
from games.screen.moves import attempt
from games.screen.shared_device import viewer_at
from games.services import chat, play, snapshots
from games.views.access import personal_page, visit_or_404
from games.views.htmx import is_htmx
from games.wording.board import describe_board
from games.wording.controls import control_words
from games.wording.pieces import COLOURS
from games.wording.rulesets import WORDING


@personal_page
def table(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    if visit.game.is_imported:
        return redirect("games:replay", game_id)
    game, screen = visit.game, Screen(visit, snapshots.latest(visit.game))
    drawn = {key: panel.draw() for key, panel in screen.panels.items()}
    wording = WORDING[game.ruleset]
    context = {
        "game": game,
        "visit": visit,
        "query": f"holder={visit.viewer}" if game.is_shared and visit.viewer else "",
        "chat": chat.chat_for(game, signed_in_user(request)) if chat.has_chat(visit) else None,
        "wording": wording,
        "options": [wording.options[option] for option in game.options],
        "view": screen.view,
        "seq": screen.seq,
        "board": draw_board(game.rules.board, screen.view),
        "panels": drawn,
        "seats": [
            (
                colours,
                [COLOURS[colour] for colour in colours],
                [drawn[f"{part}-{n}"] for part in ("sitter", "tally", "held")],
            )
            for n, colours in enumerate(screen.view.colours, start=1)
        ],
        "own_colours": screen.view.colours[visit.viewer - 1] if visit.viewer else (),
        "log": screen.log(),
        "sections": describe_board(game.rules.board, screen.view),
        "words": control_words(),
        "plain_actions": screen.plain_actions(),
    }
    return render(request, "table/table.html", context)


@require_POST
@login_required
def act(request: HttpRequest, game_id: int) -> HttpResponse:
    visit, form = visit_or_404(request, game_id), MoveForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors.as_text(), content_type="text/plain")
    try:
        answer = attempt(visit.game, signed_in_user(request), *_move(form))
    except play.NotSeated:
        raise Http404 from None
    if not is_htmx(request):
        if answer.notice:
            messages.error(request, answer.notice)
        return redirect(f"{visit.game.get_absolute_url()}?{request.GET.urlencode()}".rstrip("?"))
    shown = Screen(visit, answer.before) if answer.before else None
    return HttpResponse(Screen(visit, answer.now).frame(shown, answer.notice))


def _move(form: MoveForm) -> tuple[str, int]:
    return form.cleaned_data["action"], form.cleaned_data["seq"]


@personal_page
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
        play.resign(game_id, signed_in_user(request), visit.viewer)
    return redirect(visit.game)


@personal_page
def log(request: HttpRequest, game_id: int) -> HttpResponse:
    visit = visit_or_404(request, game_id)
    lines = draw_log(
        snapshots.entries(visit.game, viewer_at(visit, snapshots.latest(visit.game))),
        names_at(visit),
    )
    return render(request, "table/log.html", {"game": visit.game, "log": lines})


@personal_page
def in_words(request: HttpRequest, game_id: int) -> HttpResponse:
    """The board and the legal actions as text."""
    visit = visit_or_404(request, game_id)
    screen = Screen(visit, snapshots.latest(visit.game))
    context = {
        "sections": describe_board(visit.game.rules.board, screen.view),
        "plain_actions": screen.plain_actions(),
    }
    return render(request, "table/in_words.html", context)


@personal_page
def reach(request: HttpRequest, game_id: int) -> HttpResponse:
    """Everywhere that one piece can go, with what each way costs and risks."""
    visit = visit_or_404(request, game_id)
    now = snapshots.latest(visit.game)
    found = routes(now.rules, now.view(viewer_at(visit, now)), request.GET.get("subject", ""))
    listed = [route._asdict() | {"actions": list(map(str, route.actions))} for route in found]
    return JsonResponse({"seq": now.seq, "routes": listed})
