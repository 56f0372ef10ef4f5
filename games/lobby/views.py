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

from accounts import guests
from accounts.views import signed_in_user
from games.clocks.wording import terms_of
from games.core import game_lists
from games.core.models import Game, Pace, Status
from games.core.models.seat import BOT_NAMES, SeedOrigin
from games.core.pages import go, has_account, is_htmx, site_of
from games.lobby import services as lobby
from games.lobby import setups, terms
from games.lobby.admission import admits, is_shut_out, kept_for, link_seats_guests, past_of
from games.lobby.cards import card_of
from games.lobby.closed import has_played, was_known, what_became_of
from games.lobby.company import company_at
from games.lobby.guest_form import GuestForm
from games.lobby.models import NewTerms
from games.lobby.wording import differences
from games.presence import services as presence

LOOPBACK = {"localhost", "127.0.0.1", "::1"}


@require_safe
@never_cache
def show(request: HttpRequest, game_id: int) -> HttpResponse:
    game = find(pk=game_id)
    if game and (admits(game, request.user.pk) or was_known(game, request.user.pk)):
        return page_or_why_not(request, game)
    if is_htmx(request):
        return HttpResponseClientRefresh()
    # The same whether or not the lobby exists.
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    raise Http404


def page_or_why_not(
    request: HttpRequest, game: Game, token: str = "", form: GuestForm | None = None
) -> HttpResponse:
    user_id = request.user.pk
    if game.started and has_played(game, user_id):
        return go(request, game.get_absolute_url())
    is_open = game.status == Status.LOBBY and admits(game, user_id, token)
    if is_open and not is_shut_out(game, user_id):
        return _page(request, game, token, form)
    return what_became_of(request, game)


def find(**lookup: object) -> Game | None:
    return game_lists.with_seats().filter(**lookup).first()


def _qr_code(url: str) -> SafeString:
    """Black on white in either theme, which is what cameras expect."""
    svg = segno.make_qr(url).svg_inline(
        omitsize=True, svgclass="qr", light="#fff", title=_("QR code of the invite link")
    )
    return SafeString(svg)


def _guest_form(request: HttpRequest) -> GuestForm:
    name = guests.given_name(request.user) if request.user.is_authenticated else ""
    return GuestForm(initial={"name": name})


def _page(request: HttpRequest, game: Game, token: str, form: GuestForm | None) -> HttpResponse:
    needs_me_there = game.is_public and game.pace == Pace.LIVE and game.host == request.user
    if needs_me_there and not is_htmx(request):
        presence.page_loaded(signed_in_user(request))
    card, site = card_of(game, request.user.pk, company_at([game])), site_of(request)
    kept, past = kept_for(game), "" if card.me else past_of(game, request.user.pk)
    free_seats = card.free_seats[len(kept) :]
    may_join = has_account(request) or (past in ("invited", "declined") and not game.is_rated)
    asks_name = not (card.me or has_account(request)) and link_seats_guests(game, token)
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
        "needs_me_there": needs_me_there,
        "site": site,
        "token": token,
        "page_url": site + request.path,
        "may_join": may_join,
        "guest_form": asks_name and (form or _guest_form(request)),
        "bar": request.user.is_authenticated and not card.me and setups.bar_to(game, request.user),
        "sends_no_seed": not (card.me.is_host if card.me else may_join or asks_name),
    }
    if card.me:
        invite_url = site + reverse("games:invite", args=[game.invite])
        seat = next(seat for seat in game.seats.all() if seat.pk == card.me.seat_id)
        changed = NewTerms.objects.filter(seat=seat).first()
        context |= {
            "game": game,
            "own_seed": seat.seed if seat.seed_origin == SeedOrigin.ANSWER else "",
            "invite_url": invite_url,
            "link_seats_guests": link_seats_guests(game, game.invite),
            "qr_code": _qr_code(invite_url),
            "is_local": urlsplit(site).hostname in LOOPBACK,
            "objection": lobby.obstacle(game),
            "must_agree": changed and changed.must_agree,
            "differences": changed and differences(changed.agreed, terms.of(game)),
            "bots": {level: BOT_NAMES[level] for level in lobby.BOT_LEVELS},
        }
    return render(request, "lobby/room.html" if is_htmx(request) else "lobby/page.html", context)
