"""Finding a game, and getting one to its start."""

from typing import Annotated, Literal

from django.db.models import QuerySet
from django.http import HttpResponse
from ninja import Body, Query, Router
from pydantic import Field

from games.api import limits, replies
from games.api.asking import Asked
from games.api.authentication import Caller
from games.api.new_game import NewGame
from games.api.openapi import MAX_ID, gives
from games.core import access, game_lists
from games.core.models import Game, Status
from games.lobby import services as lobby
from games.lobby.company import listed_for

router = Router(tags=["Lobby"])

PAGE_SIZE = 50

Before = Annotated[int | None, Query(ge=1, le=MAX_ID, description="A `next_before`, to page on.")]


class NewBot(Asked):
    level: Literal[lobby.BOT_LEVELS]  # type: ignore[valid-type]


class Seed(Asked):
    seed: str = Field(
        default="",
        pattern="^([0-9a-f]{32})?$",
        description="Your share in the draw: 32 hex digits. Without it the server makes one.",
    )


class Sitting(Seed):
    terms: str = Field(
        default="",
        pattern="^([0-9a-f]{16})?$",
        description="The game's `terms` as you read them. If they have changed, you are refused.",
    )


class Joining(Sitting):
    invite: str = Field(
        default="", pattern="^[A-Za-z0-9_-]{0,32}$", description="Needed for a private lobby."
    )


class Agreeing(Asked):
    terms: str = Field(pattern="^[0-9a-f]{16}$", description="The game's `terms` as you read them.")


@router.get("/games", summary="My games", openapi_extra=gives(replies.Listing))
def my_games(request: Caller, status: Status | None = None, before: Before = None) -> HttpResponse:
    """Those in which you have a seat, newest first."""
    games = game_lists.with_seats().filter(seats__user=request.auth)
    games = games.filter(status=status) if status else games.exclude(status=Status.CANCELLED)
    return listing(request, games, before)


@router.get("/lobbies", summary="Public lobbies", openapi_extra=gives(replies.Listing))
def public_lobbies(request: Caller, before: Before = None) -> HttpResponse:
    """Those that have a seat for you, newest first. A live one needs its host to be there."""
    return listing(request, listed_for(request.auth), before)


@router.post("/games", summary="Create a game", openapi_extra=gives(replies.Summary, 409))
def create(request: Caller, body: NewGame) -> HttpResponse:
    """Opens a lobby, with you as its host."""
    setup = body.setup()
    limits.spend(request.auth, "new_game")
    return one_game(request, lobby.create(request.auth, setup).pk)


@router.get("/games/{int:game_id}", summary="One game", openapi_extra=gives(replies.Summary, 404))
def one_game(request: Caller, game_id: int) -> HttpResponse:
    """Its players and status, if it is public, or you have or had a seat, or are invited."""
    game = game_lists.with_seats().get(pk=game_id)
    if not lobby.admits(game, request.auth.pk):
        # A former player may still look. Anybody else is refused here.
        access.visit(game_id, request.auth)
    return replies.respond(replies.summary(game, request.auth))


@router.get(
    "/invites/{slug:invite}", summary="Follow an invite", openapi_extra=gives(replies.Summary, 404)
)
def invited(request: Caller, invite: str) -> HttpResponse:
    """The lobby that an invite link leads to, given the link's last part."""
    game = game_lists.with_seats().get(invite=invite, status=Status.LOBBY)
    return replies.respond(replies.summary(game, request.auth))


@router.post(
    "/games/{int:game_id}/join",
    summary="Join",
    openapi_extra=gives(replies.Summary, 404, 409),
)
def join(request: Caller, game_id: int, body: Body[Joining] = Joining()) -> HttpResponse:  # noqa: B008
    lobby.join(game_id, request.auth, invite=body.invite, seed=body.seed, shown=body.terms)
    return one_game(request, game_id)


@router.post(
    "/games/{int:game_id}/agree",
    summary="Agree to new terms",
    openapi_extra=gives(replies.Summary, 404, 409),
)
def agree(request: Caller, game_id: int, body: Agreeing) -> HttpResponse:
    """After the host has changed the game, its pace or its rating, it cannot start without this."""
    lobby.agree(game_id, request.auth, body.terms)
    return one_game(request, game_id)


@router.post(
    "/games/{int:game_id}/leave", summary="Leave", openapi_extra=gives(replies.Summary, 404, 409)
)
def leave(request: Caller, game_id: int) -> HttpResponse:
    """Give up your seat in a lobby. One that is left without people is cancelled."""
    lobby.leave(game_id, request.auth)
    return replies.respond(replies.summary(game_lists.with_seats().get(pk=game_id), request.auth))


@router.post(
    "/games/{int:game_id}/bots",
    summary="Add a bot",
    openapi_extra=gives(replies.Summary, 404, 409),
)
def add_bot(request: Caller, game_id: int, body: NewBot) -> HttpResponse:
    """For the host."""
    lobby.add_bot(game_id, request.auth, body.level)
    return one_game(request, game_id)


@router.post(
    "/games/{int:game_id}/start",
    summary="Start",
    openapi_extra=gives(replies.Summary, 404, 409),
)
def start(request: Caller, game_id: int, body: Body[Seed] = Seed()) -> HttpResponse:  # noqa: B008
    """For the host. The order of seats is drawn now."""
    lobby.start(game_id, request.auth, seed=body.seed)
    return one_game(request, game_id)


def listing(request: Caller, games: QuerySet[Game], before: int | None) -> HttpResponse:
    games = games.prefetch_related("seats__new_terms")
    found = list(
        (games.filter(pk__lt=before) if before else games).order_by("-pk")[: PAGE_SIZE + 1]
    )
    page = [replies.summary(game, request.auth) for game in found[:PAGE_SIZE]]
    return replies.respond(replies.Listing(page, page[-1].id if len(found) > PAGE_SIZE else None))
