"""Who may look back at a game: its visitors, the staff, and whoever holds its share link."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from games.core import access
from games.core.access import Visit
from games.core.models import Game
from games.core.roster import former_sitters
from games.history import sharing
from games.history.viewpoints import FACE_UP, PUBLIC, Viewpoint
from games.moderation import reveals


class ReplayAccess(NamedTuple):
    visit: Visit
    choices: tuple[Viewpoint, ...]
    """The viewpoints that may be taken, the usual one first."""
    is_visitor: bool
    """May open the board page too."""
    key: str = ""
    """The share key that let them in, for the links that they follow."""

    @property
    def may_share(self) -> bool:
        if self.visit.lost_seat and not self.visit.game.is_public:
            return False  # It is no longer their game to show.
        return self.visit.game.is_over and (self.is_visitor or bool(self.key))

    @property
    def may_revoke(self) -> bool:
        """Its players may, and the one visitor that an import has."""
        game = self.visit.game
        return game.is_over and (self.visit.is_seated or (game.is_imported and self.is_visitor))

    def viewpoint(self, word: str) -> Viewpoint:
        """Those asked for if they are allowed, so one link serves every player of a game."""
        return next(
            (viewpoint for viewpoint in self.choices if viewpoint.word == word), self.choices[0]
        )


def admit(game_id: int, user: User | AnonymousUser, key: str = "") -> ReplayAccess:
    """Raises `Game.DoesNotExist` for anyone else, and for a game that has not started."""
    try:
        visit, is_visitor, key = access.visit(game_id, user), True, ""
    except Game.DoesNotExist:
        game = Game.objects.get(pk=game_id)
        key = key if game.is_over and constant_time_compare(key, sharing.key_of(game)) else ""
        if not key and not _is_staff(user):
            raise
        seats = tuple(game.seats.select_related("user"))
        visit = Visit(game, seats, None, is_seated=False, former=former_sitters(game))
        is_visitor = False
    if not visit.game.started:
        raise Game.DoesNotExist
    return ReplayAccess(visit, _choices(visit, user), is_visitor, key)


def _is_staff(user: User | AnonymousUser) -> bool:
    return user.is_staff and user.has_perm("games.view_game")


def _choices(visit: Visit, user: User | AnonymousUser) -> tuple[Viewpoint, ...]:
    seats = [Viewpoint(seat.number) for seat in visit.seats]
    if visit.game.is_over:
        return (FACE_UP, *seats, PUBLIC)
    if visit.is_seated:
        return (Viewpoint(visit.viewer), PUBLIC) if visit.viewer else (PUBLIC,)
    if isinstance(user, User) and _is_staff(user) and reveals.may_see_secrets(user, visit.game):
        return (PUBLIC, *seats, FACE_UP)
    return (PUBLIC,)


def admitted(
    view: Callable[[HttpRequest, ReplayAccess], HttpResponse],
) -> Callable[..., HttpResponse]:
    """For a page that looks back at a game."""
    return require_safe(admitting(view))


def admitting(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view a `ReplayAccess`. A refusal is the same whether or not the game exists."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, game_id: int, **named: object) -> HttpResponse:
        try:
            access = admit(game_id, request.user, request.GET.get("key", ""))
        except Game.DoesNotExist:
            if request.GET.get("key"):
                return render(request, "history/link_revoked.html", status=404)
            if request.user.is_authenticated:
                raise Http404 from None
            return redirect_to_login(request.get_full_path())
        return view(request, access, **named)

    return guarded
