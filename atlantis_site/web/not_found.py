"""A 404 says what it can of why. To a stranger it is the same whether or not a game exists."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from atlantis_site.web.stale_forms import page_of
from games.core.models import Game
from games.core.pages import is_htmx
from games.lobby.admission import admits, past_of
from games.lobby.closed import has_played


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if game := _lobby_to_ask(request):
        return redirect("games:lobby", game.pk)
    back = page_of(request) if request.method == "POST" else ""
    return render(request, "404.html", {"about": _about(request), "back": back}, status=404)


def _lobby_to_ask(request: HttpRequest) -> Game | None:
    """The game of this address, if its lobby's page has something to tell this visitor."""
    match = request.resolver_match
    if not match or match.namespace != "games" or "game_id" not in match.kwargs or is_htmx(request):
        return None
    game, user_id = Game.objects.filter(pk=match.kwargs["game_id"]).first(), request.user.pk
    if game is None:
        return None
    if game.started and has_played(game, user_id):
        return None  # It would send them back here.
    is_early = match.url_name == "table" and not game.started and admits(game, user_id)
    return game if is_early or past_of(game, user_id) else None


def _about(request: HttpRequest) -> str:
    match = request.resolver_match
    if not match or match.namespace != "games":
        return ""
    if "game_id" in match.kwargs and request.user.is_authenticated:
        return "game"
    if "user_id" in match.kwargs:
        return "player"
    if match.url_name == "unsubscribe":
        return "mail"
    return "form" if request.method == "POST" else ""
