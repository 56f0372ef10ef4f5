from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from games.models import Game
from games.services import chat
from games.views.table import visit_or_404


def _at_table(request: HttpRequest, game_id: int) -> tuple[Game, User]:
    visit = visit_or_404(request, game_id)
    if not chat.has_chat(visit):
        raise Http404
    return visit.game, cast(User, request.user)


def _answer(request: HttpRequest, game: Game, user: User, refusal: str = "") -> HttpResponse:
    if "HX-Request" in request.headers:
        context = {"game": game, "chat": chat.chat_for(game, user), "refusal": refusal}
        return render(request, "chat/update.html", context)
    if refusal:
        messages.error(request, refusal)
    return redirect(game)


@require_safe
@never_cache
@login_required
def lines(request: HttpRequest, game_id: int) -> HttpResponse:
    return _answer(request, *_at_table(request, game_id))


@require_POST
@login_required
def say(request: HttpRequest, game_id: int) -> HttpResponse:
    game, user = _at_table(request, game_id)
    try:
        chat.say(game, user, request.POST.get("text", ""))
    except chat.Refused as refusal:
        return _answer(request, game, user, str(refusal))
    return _answer(request, game, user)


@require_POST
@login_required
def mark_read(request: HttpRequest, game_id: int) -> HttpResponse:
    chat.mark_read(*_at_table(request, game_id))
    return HttpResponse(status=204)


@require_POST
@login_required
def mute(request: HttpRequest, game_id: int) -> HttpResponse:
    game, user = _at_table(request, game_id)
    chat.mute(game, user, is_muted=request.POST.get("mute") == "on")
    return _answer(request, game, user)
