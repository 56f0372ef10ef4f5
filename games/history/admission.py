"""Who may look back at a game: its visitors, the staff, and whoever holds its share link."""

from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.utils.crypto import constant_time_compare

from accounts.models import User
from games.history.eyes import FACE_UP, PUBLIC, Eyes
from games.models import Game
from games.services import access
from games.services.access import Visit
from games.services.moderation import reveals
from games.services.records import sharing


class Admission(NamedTuple):
    visit: Visit
    choices: tuple[Eyes, ...]
    """The eyes that may be looked through, the usual ones first."""
    is_visitor: bool
    """May open the board page too."""
    key: str = ""
    """The share key that let them in, for the links that they follow."""

    @property
    def may_share(self) -> bool:
        return self.visit.game.is_over and (self.is_visitor or bool(self.key))

    @property
    def may_revoke(self) -> bool:
        """Its players may, and the one visitor that an import has."""
        game = self.visit.game
        return game.is_over and (self.visit.is_seated or (game.is_imported and self.is_visitor))

    def eyes(self, word: str) -> Eyes:
        """Those asked for if they are allowed, so one link serves every player of a game."""
        return next((eyes for eyes in self.choices if eyes.word == word), self.choices[0])


def admit(game_id: int, user: User | AnonymousUser, key: str = "") -> Admission:
    """Raises `Game.DoesNotExist` for anyone else, and for a game that has not started."""
    try:
        visit, is_visitor, key = access.visit(game_id, user), True, ""
    except Game.DoesNotExist:
        game = Game.objects.get(pk=game_id)
        key = key if game.is_over and constant_time_compare(key, sharing.key_of(game)) else ""
        if not key and not _is_staff(user):
            raise
        seats = tuple(game.seats.select_related("user"))
        visit, is_visitor = Visit(game, seats, None, is_seated=False), False
    if not visit.game.started:
        raise Game.DoesNotExist
    return Admission(visit, _choices(visit, user), is_visitor, key)


def _is_staff(user: User | AnonymousUser) -> bool:
    return user.is_staff and user.has_perm("games.view_game")


def _choices(visit: Visit, user: User | AnonymousUser) -> tuple[Eyes, ...]:
    seats = [Eyes(seat.number) for seat in visit.seats]
    if visit.game.is_over:
        return (FACE_UP, *seats, PUBLIC)
    if visit.is_seated:
        return (Eyes(visit.viewer), PUBLIC) if visit.viewer else (PUBLIC,)
    if isinstance(user, User) and _is_staff(user) and reveals.may_see_secrets(user, visit.game):
        return (PUBLIC, *seats, FACE_UP)
    return (PUBLIC,)
