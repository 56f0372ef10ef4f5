"""Trying a turn again, and playing on from it. An attempt lives in its address."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.allowances import Allowance, TooManyRequests
from accounts.views import signed_in_user
from games.advice import consulting
from games.advice.verdicts import judge
from games.core.pages import is_htmx
from games.core.refusals import Refused
from games.engine.deeds import by_turn, deeds_in
from games.engine.errors import EngineError
from games.engine.replay import Replay
from games.history.access import ReplayAccess
from games.history.every_row import every_row_of
from games.history.records import record_of
from games.lobby.draw import seed_and_commitment
from games.review import playing_on
from games.review.attempt import Attempt
from games.review.screen import AttemptScreen
from games.review.slips import ShownSlip
from games.review.views import once_over, spender
from games.table import page as board
from games.table.moves import MAX_ROUTE
from games.wording.errors import say

VERDICTS = Allowance("verdicts", most=20, seconds=60)
FINE = 0.01
"""A turn that costs less than this was well played, and two that differ by less are alike."""


@require_safe
@once_over
def attempt(request: HttpRequest, access: ReplayAccess, turn: int) -> HttpResponse:
    """The page after one more `action`, if any; or for htmx, the frame that leads there."""
    before = tried = _attempt(request, access, turn)
    banner, names = "", access.visit.roster.names(before.original[0].row)
    if "action" in request.GET:
        try:
            tried = before.after(request.GET["action"].split(",", MAX_ROUTE - 1))
        except EngineError as error:
            banner = say(error)
    screen, context = AttemptScreen(tried, names), _context(access, tried)
    if is_htmx(request):
        progress = render_to_string("review/progress.html", context | {"oob": True}, request)
        return HttpResponse(screen.frame(AttemptScreen(before, names), banner) + progress)
    context |= board.page_context(tried.now.rules, screen)
    context |= {"banner": banner, "name": names[tried.seat]}
    if tried.is_over:
        context |= _verdict(request, tried)
    return render(request, "review/attempt.html", context)


@require_safe
@once_over
def verdict(request: HttpRequest, access: ReplayAccess, turn: int) -> HttpResponse:
    """Apart from the frame, so that the last move need not wait for it."""
    tried = _attempt(request, access, turn)
    if not tried.is_over:
        raise BadRequest("This turn is not over")
    context = _context(access, tried) | _verdict(request, tried)
    return render(request, "review/verdict.html", context)


@require_safe
@once_over
def in_words(request: HttpRequest, access: ReplayAccess, turn: int) -> HttpResponse:
    tried = _attempt(request, access, turn)
    screen = AttemptScreen(tried, access.visit.roster.names())
    return render(request, "table/in_words.html", board.words_context(tried.now.rules, screen))


@require_safe
@once_over
def reach(request: HttpRequest, access: ReplayAccess, turn: int) -> HttpResponse:
    tried = _attempt(request, access, turn)
    return board.reach_response(tried.now, tried.seat)


@require_POST
@once_over
def play_on(request: HttpRequest, access: ReplayAccess, turn: int) -> HttpResponse:
    game = access.visit.game
    back = reverse("games:attempt", args=[game.pk, turn], query=_key_of(access))
    if not request.user.is_authenticated:
        return redirect_to_login(back)
    level, ticket = request.POST.get("difficulty", ""), request.POST.get("ticket", "")
    share = playing_on.Share(ticket, *seed_and_commitment(request))
    try:
        return redirect(playing_on.play_on(game, turn, signed_in_user(request), level, share))
    except playing_on.NoSuchTurn:
        raise Http404 from None
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(back)


def _attempt(request: HttpRequest, access: ReplayAccess, turn: int) -> Attempt:
    game, played = access.visit.game, request.GET.get("played", "")
    replay = Replay(record_of(game))
    if not (original := by_turn(deeds_in(replay)).get(turn)):
        raise Http404
    start = Attempt.begin(replay, original, every_row_of(game)[original[0].row - 1].cast)
    try:
        return start.after(played.split(",") if played else ())
    except EngineError as error:
        raise BadRequest("These actions cannot have been played") from error


def _key_of(access: ReplayAccess) -> dict[str, str]:
    return {"key": access.key} if access.key else {}


def _context(access: ReplayAccess, tried: Attempt) -> dict[str, Any]:
    source, key = access.visit.game, _key_of(access)

    def address(name: str) -> str:
        return reverse(f"games:{name}", args=[source.pk, tried.turn])

    return {
        "source": source,
        "attempt": tried,
        "key": access.key,
        "key_query": urlencode(key),
        "so_far": urlencode(key | {"played": ",".join(tried.played)}),
        "here": address("attempt"),
        "reach_address": address("attempt_reach"),
        "words_address": address("attempt_in_words"),
    }


def _verdict(request: HttpRequest, tried: Attempt) -> dict[str, Any]:
    rules = tried.replay.ruleset
    try:
        VERDICTS.spend(spender(request))
        new, old = (
            consulting.consult(judge, rules, tried.decisions(deeds))
            for deeds in (tried.deeds, tried.original)
        )
    except (TooManyRequests, consulting.Busy):
        return {"grade": "busy"}
    grade = "better" if new.error <= old.error - FINE else "alike"
    grade = "fine" if new.error < FINE else "worse" if new.error >= old.error + FINE else grade
    context: dict[str, Any] = {"grade": grade, "points": 100 * new.error, "was": 100 * old.error}
    if new.worst and grade != "fine":
        rest = tried.deeds[new.worst.at :]
        played = tuple(str(deed.action) for deed in rest)
        context["slip"] = ShownSlip(rules, rest[0].before, new.worst, played, is_own=True)
    return context
