"""Asking people to a lobby by name, and answering."""

from django.db.models import Prefetch
from django.http import HttpResponse
from django.utils.translation import gettext as _
from ninja import Body, Router
from pydantic import Field

from accounts import names
from accounts.models import User
from games.api import member_replies as of_members
from games.api import replies
from games.api.asking import Asked
from games.api.authentication import Caller
from games.api.lobby import PAGE_SIZE, Before, Sitting, one_game
from games.api.openapi import gives
from games.core import game_lists
from games.core.models import Game
from games.core.refusals import Refused
from games.invitations import services as invitations

router = Router(tags=["Invitations"])

OF_A_LOBBY = "/games/{int:game_id}/invitations"
CHANGED = gives(of_members.Invitations, 404, 409)


class Invitee(Asked):
    name: str = Field(
        min_length=1,
        max_length=names.MAX_LENGTH,
        description="The whole name of their account.",
        examples=["Ada"],
    )


@router.get(
    "/invitations", summary="My invitations", openapi_extra=gives(of_members.InvitationListing)
)
def received(request: Caller, before: Before = None) -> HttpResponse:
    """Those that you could accept now, newest first."""
    games = game_lists.with_seats().prefetch_related("seats__new_terms")
    waiting = invitations.waiting_for(request.auth).select_related("by")
    waiting = waiting.prefetch_related(Prefetch("game", games))
    found = list((waiting.filter(pk__lt=before) if before else waiting)[: PAGE_SIZE + 1])
    page = [
        of_members.Invitation(
            id=one.pk,
            by=replies.account(one.by),
            is_rematch=one.holds_seat,
            sent=one.created,
            game=replies.summary(one.game, request.auth),
        )
        for one in found[:PAGE_SIZE]
    ]
    next_before = page[-1].id if len(found) > PAGE_SIZE else None
    return replies.respond(of_members.InvitationListing(page, next_before))


@router.get(
    OF_A_LOBBY, summary="A lobby's invitations", openapi_extra=gives(of_members.Invitations, 404)
)
def sent(request: Caller, game_id: int) -> HttpResponse:
    """For those who sit in it. An invitation goes from the list when it is accepted."""
    me = request.auth.pk
    game = Game.objects.get(pk=game_id, seats__user=me)
    listed = [
        of_members.SentInvitation(
            replies.account(one.user),
            one.is_declined,
            may_withdraw=not one.is_declined and me in (game.host_id, one.by_id),
        )
        for one in game.invitations.select_related("user").order_by("pk")
    ]
    return replies.respond(of_members.Invitations([] if game.started else listed))


@router.post(OF_A_LOBBY, summary="Invite", openapi_extra=CHANGED)
def send(request: Caller, game_id: int, body: Invitee) -> HttpResponse:
    """For anybody who sits in the lobby."""
    invitations.invite_named(game_id, request.auth, body.name)
    return sent(request, game_id)


@router.post(f"{OF_A_LOBBY}/{{int:player_id}}/withdraw", summary="Withdraw", openapi_extra=CHANGED)
def withdraw(request: Caller, game_id: int, player_id: int) -> HttpResponse:
    """For the host, or whoever sent it. Safe to send again."""
    invitations.withdraw(game_id, request.auth, User.objects.get(pk=player_id).pk)
    if invitations.unanswered().filter(game=game_id, user=player_id).exists():
        raise Refused(_("Only the host, or whoever sent an invitation, can withdraw it."))
    return sent(request, game_id)


@router.post(
    "/games/{int:game_id}/accept", summary="Accept", openapi_extra=gives(replies.Summary, 404, 409)
)
def accept(request: Caller, game_id: int, body: Body[Sitting] = Sitting()) -> HttpResponse:  # noqa: B008
    """Take a seat in a lobby to which you were invited. Safe to send again."""
    invitations.accept(game_id, request.auth, seed=body.seed, shown=body.terms)
    return one_game(request, game_id)


@router.post(
    "/games/{int:game_id}/decline",
    summary="Decline",
    openapi_extra=gives(replies.Summary, 404, 409),
)
def decline(request: Caller, game_id: int) -> HttpResponse:
    """The table is told, and cannot invite you again."""
    invitations.decline(game_id, request.auth)
    return replies.respond(replies.summary(game_lists.with_seats().get(pk=game_id), request.auth))
