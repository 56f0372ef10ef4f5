"""A lobby's page, by its own address or its invite link. htmx asks for the part that changes."""

from urllib.parse import urlsplit

import segno
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.clocks.wording import terms_of
from games.core import game_lists
from games.core.models import Game, Status
from games.core.models.seat import BOT_NAMES, SeedOrigin
from games.core.pages import go, has_account, is_htmx, site_of
from games.lobby import services as lobby
from games.lobby import terms
from games.lobby.admission import admits, is_shut_out, kept_for, past_of
from games.lobby.cards import card_of
from games.lobby.closed import closed, has_played, was_known, what_became_of
from games.lobby.models import NewTerms
from games.lobby.wording import differences

LOOPBACK = {"localhost", "127.0.0.1", "::1"}


@require_safe
@never_cache
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game = _find(pk=game_id)
    if game and (admits(game, request.user.pk) or was_known(game, request.user.pk)):
        return _page_or_why_not(request, game)
    if is_htmx(request):
        return HttpResponseClientRefresh()
    # The same whether or not the lobby exists.
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    raise Http404


@require_safe
@never_cache
def invited(request: HttpRequest, token: str) -> HttpResponse:
    game = _find(invite=token)
    if game is None:
        return closed(request, "revoked")
    if request.user.is_authenticated and game.seats.filter(user=request.user).exists():
        return go(request, game.get_absolute_url())
    return _page_or_why_not(request, game, token)


def _page_or_why_not(request: HttpRequest, game: Game, token: str = "") -> HttpResponse:
    user_id = request.user.pk
    if game.started and has_played(game, user_id):
        return go(request, game.get_absolute_url())
    is_open = game.status == Status.LOBBY and admits(game, user_id, token)
    if is_open and not is_shut_out(game, user_id):
        return _page(request, game, token)
    return what_became_of(request, game)


def _find(**lookup: object) -> Game | None:
    return game_lists.with_seats().filter(**lookup).first()


def _qr_code(url: str) -> SafeString:
    """Black on white in either theme, which is what cameras expect."""
    svg = segno.make_qr(url).svg_inline(
        omitsize=True, svgclass="qr", light="#fff", title=_("QR code of the invite link")
    )
    return SafeString(svg)


def _page(request: HttpRequest, game: Game, token: str = "") -> HttpResponse:
    card, site = card_of(game, request.user.pk), site_of(request)
    kept, past = kept_for(game), "" if card.me else past_of(game, request.user.pk)
    free_seats = card.free_seats[len(kept) :]
    context = {
        "lobby": card,
        "commitment": game.commitment,
        "terms": terms_of(game),
        "fingerprint": terms.fingerprint(game),
        "asked": list(terms.asked(game).values_list("pk", flat=True)),
        "kept": kept,
        "free_seats": free_seats,
        "has_room": bool(free_seats) or (request.user in kept and bool(card.free_seats)),
        "past": past,
        "site": site,
        "token": token,
        "page_url": site + request.path,
        "has_account": has_account(request),
        "sends_no_seed": not (card.me.is_host if card.me else has_account(request)),
    }
    if card.me:
        invite_url = site + reverse("games:invite", args=[game.invite])
        seat = next(seat for seat in game.seats.all() if seat.pk == card.me.seat_id)
        changed = NewTerms.objects.filter(seat=seat).first()
        context |= {
            "game": game,
            "own_seed": seat.seed if seat.seed_origin == SeedOrigin.ANSWER else "",
            "invite_url": invite_url,
            "qr_code": _qr_code(invite_url),
            "is_local": urlsplit(site).hostname in LOOPBACK,
            "objection": lobby.obstacle(game),
            "must_agree": changed and changed.must_agree,
            "differences": changed and differences(changed.agreed, terms.of(game)),
            "bots": {level: BOT_NAMES[level] for level in lobby.BOT_LEVELS},
        }
    return render(request, "lobby/room.html" if is_htmx(request) else "lobby/page.html", context)
