"""Playing a game that has started."""

from typing import Annotated, NoReturn

from django.http import HttpResponse
from ninja import Body, Query, Router
from pydantic import Field

from games.api import replies
from games.api.asking import Asked
from games.api.authentication import Caller
from games.api.openapi import gives
from games.api.problems import NotStarted, WrongSeat
from games.core import access, play, snapshots
from games.core.models.action import MAX_SEQ
from games.engine.notation import parse
from games.engine.pieces import COLOURS
from games.engine.violations import GameOver, NotYourDecision

router = Router(tags=["Play"])

Since = Annotated[int, Query(ge=0, le=MAX_SEQ, description="The last `seq` that you have.")]


class Submission(Asked):
    action: str = Field(description="One of `legal`, or `undo`.", examples=["sink F3"])
    seq: int = Field(ge=0, le=MAX_SEQ, description="The `seq` of the view that you chose from.")


class Resignation(Asked):
    seat: int | None = Field(
        default=None,
        ge=1,
        le=len(COLOURS),
        description="Who resigns. Needed only where several people share a device.",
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
    openapi_extra=gives(replies.Update, 404, 409),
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
    openapi_extra=gives(replies.Update, 404, 409),
)
def submit(request: Caller, game_id: int, body: Submission) -> HttpResponse:
    """Safe to send again: an action is never applied twice, nor to a board that you did not see."""
    visit = _started(request, game_id)
    try:
        log = play.submit(game_id, request.auth, body.action, body.seq)
    except play.NotSeated:
        if visit.game.is_shared:
            _refuse_in_a_bots_turn(game_id, body)
        raise
    return replies.respond(replies.update(visit._replace(game=log.game), log.now, body.seq))


@router.post(
    "/games/{int:game_id}/resign",
    summary="Resign",
    openapi_extra=gives(replies.Board, 404, 409),
)
def resign(request: Caller, game_id: int, body: Body[Resignation] = Resignation()) -> HttpResponse:  # noqa: B008
    """Leave the game for good, whoever's turn it is. On one device, only the seat to act can."""
    visit = _started(request, game_id)
    seat = _who_resigns(visit, body.seat)
    try:
        play.resign(game_id, request.auth, seat)
    except play.NotSeated:
        if visit.game.is_shared:
            _refuse_out_of_turn(snapshots.latest(visit.game))
        raise
    return my_view(request, game_id)


def _who_resigns(visit: access.Visit, named: int | None) -> int | None:
    """Of several people one must be named, or a repeat of the request would resign the next."""
    if not visit.is_seated:
        raise play.NotSeated
    people = [seat.number for seat in visit.seats if not seat.bot]
    mine = people if visit.game.is_shared else [visit.viewer]
    if named is None and len(mine) == 1:
        return mine[0]
    if named not in mine:
        raise WrongSeat(mine)
    return named


def _refuse_in_a_bots_turn(game_id: int, body: Submission) -> NoReturn:
    """A shared device has no seat just now, but is owed the answers that any player would get."""
    with play.appending(game_id) as log:
        log.expect(body.seq, log.now.state.seat, parse(body.action))
        _refuse_out_of_turn(log.now)


def _refuse_out_of_turn(now: snapshots.Snapshot) -> NoReturn:
    if now.course.is_over:
        raise GameOver
    raise NotYourDecision(colour=now.state.colours[now.state.seat - 1][0])


def _started(request: Caller, game_id: int) -> access.Visit:
    visit = access.visit(game_id, request.auth)
    if not visit.game.started:
        raise NotStarted
    return visit
