from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from accounts.views import signed_in_user
from games.chat import services as chat
from games.core.models import Game
from games.core.pages import is_htmx, personal_form, personal_page, visit_or_404
from games.core.refusals import Refused


def _at_table(request: HttpRequest, game_id: int) -> tuple[Game, User]:
    visit = visit_or_404(request, game_id)
    if not visit.is_seated:
        raise Http404
    return visit.game, signed_in_user(request)


def _answer(request: HttpRequest, game: Game, user: User) -> HttpResponse:
    if not is_htmx(request):
        return redirect(game)
    now = chat.chat_for(game, user)
    if request.GET.get("shown") == now.fingerprint:
        return HttpResponse(status=204)
    return render(request, "chat/update.html", {"game": game, "chat": now})


def _refuse(request: HttpRequest, game: Game, user: User, refusal: str, text: str) -> HttpResponse:
    """The writer keeps the line: in the field where it was typed, or in a page of its own."""
    context = {"game": game, "chat": chat.chat_for(game, user), "refusal": refusal, "unsent": text}
    template = "chat/update.html" if is_htmx(request) else "chat/refused.html"
    response = render(request, template, context)
    response["X-Refused"] = "true"
    return response


@personal_page
def lines(request: HttpRequest, game_id: int) -> HttpResponse:
    return _answer(request, *_at_table(request, game_id))


@personal_form
def say(request: HttpRequest, game_id: int) -> HttpResponse:
    game, user = _at_table(request, game_id)
    text = request.POST.get("text", "")
    try:
        chat.say(game, user, text)
    except Refused as refusal:
        return _refuse(request, game, user, str(refusal), text)
    return _answer(request, game, user)


@personal_form
def mark_read(request: HttpRequest, game_id: int) -> HttpResponse:
    chat.mark_read(*_at_table(request, game_id))
    return HttpResponse(status=204)


@personal_form
def mute(request: HttpRequest, game_id: int) -> HttpResponse:
    game, user = _at_table(request, game_id)
    chat.mute(game, user, is_muted=request.POST.get("mute") == "on")
    return _answer(request, game, user)
