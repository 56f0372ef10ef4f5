"""Games that are over, and their records."""

from typing import Annotated

from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from ninja import Query, Router

from accounts.models import User
from games.api import replies
from games.api.authentication import Caller
from games.api.lobby import Before, listing
from games.api.openapi import gives
from games.core import access, game_lists
from games.core.models import Game, Status
from games.engine.record import Record, write_record
from games.history import access as replays
from games.history.records import record_of
from games.profiles import careers

router = Router(tags=["Past games"])

ShareKey = Annotated[
    str, Query(pattern="^[A-Za-z0-9_-]{0,64}$", description="From a private game's share link.")
]


@router.get("/finished", summary="Public finished games", openapi_extra=gives(replies.Listing))
def finished(request: Caller, before: Before = None) -> HttpResponse:
    """Those that were played to a result, newest first."""
    games = game_lists.with_seats().filter(is_public=True, is_imported=False, is_shared=False)
    # Put as what is left out, or SQLite would find them by an index and then sort them all.
    games = games.exclude(status__in=[status for status in Status if status != Status.FINISHED])
    return listing(request, games, before)


@router.get(
    "/players/{int:player_id}/games",
    summary="A player's past games",
    openapi_extra=gives(replies.Listing, 404),
)
def past_games(request: Caller, player_id: int, before: Before = None) -> HttpResponse:
    """Those that are over, newest first. A private one is listed only if you played in it."""
    seats = careers.seen_by(request.auth, User.objects.get(pk=player_id))
    return listing(request, game_lists.with_seats().filter(pk__in=seats.values("game")), before)


@router.get("/games/{int:game_id}/record", summary="Record", openapi_extra=gives(Record, 404, 409))
def record(request: Caller, game_id: int, key: ShareKey = "") -> HttpResponse:
    """The same file as the replay page offers, once the game is over."""
    try:
        visit = access.visit(game_id, request.auth)
    except Game.DoesNotExist:
        # As nobody, since an admin's rank counts for nothing in the API.
        visit = replays.admit(game_id, AnonymousUser(), key).visit
    text = write_record(record_of(visit.game))
    return HttpResponse(text, "application/json", headers={"Cache-Control": "no-store"})
