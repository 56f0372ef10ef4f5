"""Organising tournaments, and taking part in them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import wraps
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import Body, Query, Router

from games.api import replies
from games.api import tournament_replies as of_tournaments
from games.api.asking import View
from games.api.authentication import Caller
from games.api.lobby import Before
from games.api.openapi import gives
from games.api.tournament_requests import (
    Correction,
    Entering,
    Extension,
    NewTournament,
    Reasoned,
    Removal,
)
from games.core.refusals import Refused
from games.tournaments import access, entries, organising
from games.tournaments.models import Stage, Tournament, TournamentEvent
from games.tournaments.sheet import sheets_of

PAGE_SIZE = 20
ONE = "/tournaments/{int:tournament_id}"
CHANGED = gives(of_tournaments.Tournament, 404, 409)
UNINVITED = Entering()

Invite = Annotated[str, Query(pattern="^[A-Za-z0-9_-]{0,32}$", description="For a private one.")]


def explained(view: View) -> View:
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Tournament.DoesNotExist:
            message = _("There is no such tournament, or it is private.")
            return replies.respond(replies.Problem("no_such_tournament", message), 404)
        except Refused as refusal:
            return replies.respond(replies.Problem("tournament_refused", str(refusal)), 409)

    return answer


router = Router(tags=["Tournaments"])
router.add_decorator(explained)


@router.get(
    "/tournaments", summary="Tournaments", openapi_extra=gives(of_tournaments.TournamentListing)
)
def tournaments(
    request: Caller, status: Stage | None = None, before: Before = None
) -> HttpResponse:
    """The public ones and your own, newest first."""
    visible = access.visible_to(request.auth)
    visible = visible.filter(status=status) if status else visible
    found = list((visible.filter(pk__lt=before) if before else visible)[: PAGE_SIZE + 1])
    page = _described(request, found[:PAGE_SIZE])
    next_before = page[-1].id if len(found) > PAGE_SIZE else None
    return replies.respond(of_tournaments.TournamentListing(page, next_before))


@router.post(
    "/tournaments",
    summary="Organise a tournament",
    openapi_extra=gives(of_tournaments.Tournament, 409),
)
def organise(request: Caller, body: NewTournament) -> HttpResponse:
    """Opens it for entries. You are not entered."""
    return _as_it_is(request, organising.create(request.auth, body.terms()).pk)


@router.get(ONE, summary="One tournament", openapi_extra=gives(of_tournaments.Tournament, 404))
def one_tournament(request: Caller, tournament_id: int, invite: Invite = "") -> HttpResponse:
    """With every round, and the standings as they are now."""
    return replies.respond(
        _described(request, [access.find(tournament_id, request.auth, invite)])[0]
    )


@router.post(f"{ONE}/join", summary="Enter", openapi_extra=CHANGED)
def enter(request: Caller, tournament_id: int, body: Body[Entering] = UNINVITED) -> HttpResponse:
    """Also for a late entry, and for coming back after withdrawing."""
    entries.join(tournament_id, request.auth, body.invite)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/leave", summary="Withdraw", openapi_extra=CHANGED)
def withdraw(request: Caller, tournament_id: int, body: Body[Entering] = UNINVITED) -> HttpResponse:
    """You keep your points, and any game that you are playing."""
    entries.leave(tournament_id, request.auth, body.invite)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/check-in", summary="Check in", openapi_extra=CHANGED)
def check_in(request: Caller, tournament_id: int) -> HttpResponse:
    """While `is_checking_in` is true."""
    entries.check_in(tournament_id, request.auth)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/edit", summary="Change the terms", openapi_extra=CHANGED)
def edit(request: Caller, tournament_id: int, body: NewTournament) -> HttpResponse:
    """For the organiser, before the start. What is left out goes back to its default."""
    organising.edit(tournament_id, request.auth, body.terms())
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/revoke-invite", summary="Replace the link", openapi_extra=CHANGED)
def replace_link(request: Caller, tournament_id: int) -> HttpResponse:
    """For the organiser. The old `invite` stops working."""
    organising.revoke_invite(tournament_id, request.auth)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/open-check-in", summary="Open the check-in", openapi_extra=CHANGED)
def open_check_in(request: Caller, tournament_id: int) -> HttpResponse:
    """For the organiser of a live tournament. Only those who check in then play the first round."""
    organising.open_check_in(tournament_id, request.auth)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/start", summary="Start a tournament", openapi_extra=CHANGED)
def start(request: Caller, tournament_id: int) -> HttpResponse:
    """For the organiser. The reply has the first round, with its games started."""
    organising.start(tournament_id, request.auth)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/next-round", summary="Begin the next round", openapi_extra=CHANGED)
def next_round(request: Caller, tournament_id: int) -> HttpResponse:
    """For the organiser, while `awaits_organiser` is true."""
    organising.next_round(tournament_id, request.auth)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/extend", summary="Extend the round", openapi_extra=CHANGED)
def extend(request: Caller, tournament_id: int, body: Extension) -> HttpResponse:
    """For the organiser."""
    organising.extend(tournament_id, request.auth, body.minutes, body.reason)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/remove", summary="Remove a player", openapi_extra=CHANGED)
def remove(request: Caller, tournament_id: int, body: Removal) -> HttpResponse:
    """For the organiser."""
    organising.remove(tournament_id, request.auth, body.player, body.reason)
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/correct", summary="Correct a result", openapi_extra=CHANGED)
def correct(request: Caller, tournament_id: int, body: Correction) -> HttpResponse:
    """For the organiser."""
    organising.correct(
        tournament_id, request.auth, body.round, body.table, body.places, body.reason
    )
    return _as_it_is(request, tournament_id)


@router.post(f"{ONE}/cancel", summary="Cancel a tournament", openapi_extra=CHANGED)
def cancel(request: Caller, tournament_id: int, body: Reasoned) -> HttpResponse:
    """For the organiser. Games that have started go on."""
    organising.cancel(tournament_id, request.auth, body.reason)
    return _as_it_is(request, tournament_id)


def _as_it_is(request: Caller, tournament_id: int) -> HttpResponse:
    """For somebody whom a service has just admitted."""
    return replies.respond(_described(request, [Tournament.objects.get(pk=tournament_id)])[0])


def _described(request: Caller, found: Sequence[Tournament]) -> list[of_tournaments.Tournament]:
    rulings = defaultdict(list)
    events = TournamentEvent.objects.filter(tournament__in=found, by_organiser=True)
    for event in events.select_related("entrant__user").order_by("pk"):
        rulings[event.tournament_id].append(event)
    return [
        of_tournaments.described(sheet, rulings[sheet.tournament.pk], request.auth)
        for sheet in sheets_of(found)
    ]
