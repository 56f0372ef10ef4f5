"""Asking for a review, and the part of the replay that shows it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts import networks
from games.core.pages import is_htmx
from games.core.refusals import Refused
from games.history.access import ReplayAccess, admitting
from games.review import services
from games.review.report import context_of


def once_over(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For whoever may see the replay. While the game runs there is no such page, even for staff."""

    @admitting
    @wraps(view)
    def guarded(request: HttpRequest, access: ReplayAccess, **named: Any) -> HttpResponse:
        if not access.visit.game.is_over:
            raise Http404
        return view(request, access, **named)

    return guarded


def spender(request: HttpRequest) -> object:
    """The holder of a share link need not have an account."""
    return request.user.pk or networks.of_request(request)


@require_safe
@once_over
def review(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    if not is_htmx(request):
        return _to_replay(request, access)
    return render(request, "review/section.html", context_of(request, access))


@require_POST
@once_over
def ask(request: HttpRequest, access: ReplayAccess) -> HttpResponse:
    try:
        services.ask(access.visit.game.pk, spender(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return _to_replay(request, access, anchor=None)
    return _to_replay(request, access)


def _to_replay(
    request: HttpRequest, access: ReplayAccess, anchor: str | None = "review"
) -> HttpResponse:
    game_id, query = access.visit.game.pk, request.GET
    return redirect(reverse("games:replay", args=[game_id], query=query, fragment=anchor))
