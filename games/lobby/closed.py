"""What became of a lobby, for those who can no longer enter it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from games.core import access
from games.core.models import FormerSitter, Game, Status
from games.core.pages import is_htmx
from games.lobby.admission import past_of


def has_played(game: Game, user_id: int | None) -> bool:
    return user_id is not None and (
        game.seats.filter(user=user_id).exists()
        or FormerSitter.objects.filter(seat__game=game, user=user_id).exists()
    )


def was_known(game: Game, user_id: int | None) -> bool:
    return bool(past_of(game, user_id)) or has_played(game, user_id)


def what_became_of(request: HttpRequest, game: Game) -> HttpResponse:
    """Only for somebody who has known the lobby, or who holds its link."""
    past = past_of(game, request.user.pk)
    why = "started" if game.started else "cancelled" if game.status == Status.CANCELLED else past
    watch = game.get_absolute_url() if game.started and access.is_open_to_all(game) else ""
    return closed(request, why, past=past, name=game.name if past else "", watch=watch)


def closed(request: HttpRequest, why: str, **context: str) -> HttpResponse:
    if is_htmx(request):
        return HttpResponseClientRefresh()
    status = 404 if why == "revoked" else 200
    return render(request, "lobby/closed.html", {"why": why, **context}, status=status)
