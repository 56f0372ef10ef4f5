"""Finding a game, and getting one to its start."""

from typing import Annotated, Literal

from django.db.models import QuerySet
from django.http import HttpResponse
from ninja import Body, Field, Query, Router, Schema

from games.api import limits, replies
from games.api.authentication import Caller
from games.api.openapi import gives
from games.api.problems import Invalid
from games.engine import rulesets
from games.forms.lobby import MAX_NAME_LENGTH, SetupForm
from games.models import Game, Pace, Status
from games.models.game import OnTimeout
from games.services import game_lists, lobby

router = Router(tags=["Lobby"])

PAGE_SIZE = 50

Before = Annotated[int | None, Query(ge=1, description="A `next_before`, to page on.")]


class NewGame(Schema):
    name: str = Field(
        description=f"At most {MAX_NAME_LENGTH} characters long.", examples=["Friday"]
    )
    ruleset: str = Field(description=" or ".join(rulesets.CURRENT), examples=["survive"])
    size: int = Field(description="How many seats.", examples=[4])
    options: list[str] = Field(default=[], examples=[["open_values"]])
    is_public: bool = False
    pace: Pace = Pace.NONE
    minutes: int = Field(lobby.Setup.minutes, description="On each live clock.")
    increment: int = Field(lobby.Setup.increment, description="Seconds added to it each turn.")
    days: int = Field(lobby.Setup.days, description="For each turn of a game over days.")
    on_timeout: OnTimeout = OnTimeout.WAIT
    asks_defences: bool = False
    allows_spectators: bool = False
    is_rated: bool = False


class NewBot(Schema):
    level: Literal[lobby.BOT_LEVELS]  # type: ignore[valid-type]


class Seed(Schema):
    seed: str = Field(
        default="",
        pattern="^([0-9a-f]{32})?$",
        description="Your share in the draw: 32 hex digits. Without it the server makes one.",
    )


class Joining(Seed):
    invite: str = Field(
        default="", pattern=r"^[\w-]{0,32}$", description="Needed for a private lobby."
    )


@router.get("/games", summary="My games", openapi_extra=gives(replies.Listing, 422))
def my_games(request: Caller, status: Status | None = None, before: Before = None) -> HttpResponse:
    """Those in which you have a seat, newest first."""
    games = game_lists.with_seats().filter(seats__user=request.auth)
    games = games.filter(status=status) if status else games.exclude(status=Status.CANCELLED)
    return _listing(request, games, before)


@router.get("/lobbies", summary="Public lobbies", openapi_extra=gives(replies.Listing, 422))
def public_lobbies(request: Caller, before: Before = None) -> HttpResponse:
    """Those that have a seat for you, newest first."""
    return _listing(request, game_lists.open_to(request.auth), before)


@router.post("/games", summary="Create a game", openapi_extra=gives(replies.Summary, 409, 422))
def create(request: Caller, body: NewGame) -> HttpResponse:
    """Opens a lobby, with you as its host."""
    own = f"{body.ruleset}-"
    form = SetupForm(body.dict() | {f"{own}size": body.size, f"{own}options": body.options})
    if not form.is_valid():
        raise Invalid(
            {name.removeprefix(own): list(map(str, errors)) for name, errors in form.errors.items()}
        )
    limits.spend(request.auth, "new_game")
    return one_game(request, lobby.create(request.auth, form.setup()).pk)


@router.get("/games/{int:game_id}", summary="One game", openapi_extra=gives(replies.Summary, 404))
def one_game(request: Caller, game_id: int) -> HttpResponse:
    """Its players and status, if it is public or you have a seat."""
    game = game_lists.with_seats().get(pk=game_id)
    if not lobby.admits(game, request.auth.pk):
        raise lobby.NotInvited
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
    openapi_extra=gives(replies.Summary, 404, 409, 422),
)
def join(request: Caller, game_id: int, body: Body[Joining] = Joining()) -> HttpResponse:  # noqa: B008
    lobby.join(game_id, request.auth, invite=body.invite, seed=body.seed)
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
    openapi_extra=gives(replies.Summary, 404, 409, 422),
)
def add_bot(request: Caller, game_id: int, body: NewBot) -> HttpResponse:
    """For the host."""
    lobby.add_bot(game_id, request.auth, body.level)
    return one_game(request, game_id)


@router.post(
    "/games/{int:game_id}/start",
    summary="Start",
    openapi_extra=gives(replies.Summary, 404, 409, 422),
)
def start(request: Caller, game_id: int, body: Body[Seed] = Seed()) -> HttpResponse:  # noqa: B008
    """For the host. The order of seats is drawn now."""
    lobby.start(game_id, request.auth, seed=body.seed)
    return one_game(request, game_id)


def _listing(request: Caller, games: QuerySet[Game], before: int | None) -> HttpResponse:
    found = list(
        (games.filter(pk__lt=before) if before else games).order_by("-pk")[: PAGE_SIZE + 1]
    )
    page = [replies.summary(game, request.auth) for game in found[:PAGE_SIZE]]
    return replies.respond(replies.Listing(page, page[-1].id if len(found) > PAGE_SIZE else None))
