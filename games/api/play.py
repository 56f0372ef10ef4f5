"""Playing a game that has started."""

from typing import Annotated

from django.http import HttpResponse
from ninja import Field, Query, Router, Schema

from games.api import replies
from games.api.authentication import Caller
from games.api.openapi import gives
from games.api.problems import NotStarted
from games.models.action import MAX_SEQ
from games.services import access, play, snapshots

router = Router(tags=["Play"])

Since = Annotated[int, Query(ge=0, le=MAX_SEQ)]


class Submission(Schema):
    action: str = Field(description="One of `legal`, or `undo`.", examples=["sink F3"])
    seq: int = Field(
        ge=0, le=MAX_SEQ, description="The `seq` of the view that you chose from.", strict=True
    )


@router.get(
    "/games/{int:game_id}/view", summary="My view", openapi_extra=gives(replies.Board, 404, 409)
)
def my_view(request: Caller, game_id: int) -> HttpResponse:
    """The board as your seat may know it, with your legal actions. A spectator has no seat."""
    visit = _started(request, game_id)
    return replies.respond(replies.board(visit, snapshots.latest(visit.game)))


@router.get(
    "/games/{int:game_id}/events",
    summary="Events since a seq",
    openapi_extra=gives(replies.Update, 404, 409, 422),
)
def events(request: Caller, game_id: int, since: Since = 0) -> HttpResponse:
    """What happened after action number `since`, and your view now.

    The same address is a WebSocket, which sends this reply on opening and after each action.
    """
    visit = _started(request, game_id)
    return replies.respond(replies.update(visit, snapshots.latest(visit.game), since))


@router.post(
    "/games/{int:game_id}/actions",
    summary="Submit an action",
    openapi_extra=gives(replies.Update, 404, 409, 422),
)
def submit(request: Caller, game_id: int, body: Submission) -> HttpResponse:
    """Safe to send again: an action is never applied twice, nor to a board that you did not see."""
    visit = _started(request, game_id)
    log = play.submit(game_id, request.auth, body.action, body.seq)
    return replies.respond(replies.update(visit._replace(game=log.game), log.now, body.seq))


@router.post(
    "/games/{int:game_id}/resign",
    summary="Resign",
    openapi_extra=gives(replies.Board, 404, 409, 422),
)
def resign(request: Caller, game_id: int) -> HttpResponse:
    """Leave the game for good, whoever's turn it is."""
    _started(request, game_id)
    play.resign(game_id, request.auth)
    return my_view(request, game_id)


def _started(request: Caller, game_id: int) -> access.Visit:
    visit = access.visit(game_id, request.auth)
    if not visit.game.started:
        raise NotStarted
    return visit
