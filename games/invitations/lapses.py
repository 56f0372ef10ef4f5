"""Invitations that end because of what has become of one of their two people."""

from django.db.models import Q

from accounts.models import User
from games.core.locking import locked, writing
from games.core.models import Game
from games.inbox import services as inbox
from games.inbox.models import Kind
from games.invitations import services as invitations

_OF_INVITING = (Kind.INVITED, Kind.REMATCH, Kind.INVITATION_WITHDRAWN)


def lobbies_with(user: User) -> list[int]:
    """Where they have an invitation to answer, or wait for an answer."""
    return _lobbies(_to_or_from(user))


def end_at(game: Game, user: User) -> None:
    """For somebody who can no longer sign in. The game must be locked."""
    _end(game, user, _to_or_from(user))


def end_between(user: User, blocked: User) -> None:
    """To whoever is blocked, it looks like any other refusal or withdrawal."""
    between = Q(user=user, by=blocked) | Q(user=blocked, by=user)
    for game_id in _lobbies(between):
        with locked(game_id) as game:
            _end(game, user, between)
    with writing():
        user.news.filter(person=blocked, kind__in=_OF_INVITING).delete()
        inbox.recount([user.pk])


def _end(game: Game, user: User, which: Q) -> None:
    for invitation in invitations.unanswered().filter(which, game=game):
        if invitation.user_id == user.pk:
            invitations.turn_down(game, invitation)
        else:
            invitations.take_back(game, invitation, user.pk)


def _lobbies(which: Q) -> list[int]:
    return sorted(set(invitations.unanswered().filter(which).values_list("game", flat=True)))


def _to_or_from(user: User) -> Q:
    return Q(user=user) | Q(by=user)
