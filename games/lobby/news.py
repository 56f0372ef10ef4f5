"""Tells people of lobbies that they have lost, even if they were away at the time.

A removed seat leaves no row behind, so each session remembers the lobbies that it has sat in.
"""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.models import Game, Seat, Status

KEY = "lobbies"


def watch(request: HttpRequest, game: Game) -> None:
    _store(request, request.session.get(KEY, {}) | {str(game.pk): game.name})


def forget(request: HttpRequest, game_id: int) -> None:
    watched = request.session.get(KEY, {})
    _store(request, {key: name for key, name in watched.items() if key != str(game_id)})


def tell(request: HttpRequest) -> set[int]:
    """Leave a message for each lobby lost since the last look, and give their ids."""
    if not request.user.is_authenticated:
        return set()
    watched = request.session.get(KEY, {})
    seats = Seat.objects.filter(user=request.user, game_id__in=watched)
    statuses = dict(seats.values_list("game_id", "game__status"))
    still_open, lost = {}, set()
    for key, name in watched.items():
        status = statuses.get(int(key))
        if status == Status.LOBBY:
            still_open[key] = name
        elif status in (None, Status.CANCELLED):
            news = (
                _("The lobby “%(name)s” has been cancelled.")
                if status
                else _("Your seat at “%(name)s” has been removed.")
            )
            messages.warning(request, news % {"name": name})
            lost.add(int(key))
    _store(request, still_open)
    return lost


def _store(request: HttpRequest, watched: dict[str, str]) -> None:
    # Assigning costs a write to the database, even of the same value.
    if watched != request.session.get(KEY, {}):
        request.session[KEY] = watched
