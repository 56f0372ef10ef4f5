"""Asking someone to a lobby by name, and their answer."""

from urllib.parse import urlsplit

from django.db.models import Exists, OuterRef, QuerySet
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.blocks import services as blocks
from games.core.locking import locked
from games.core.models import Game, Seat, Status
from games.core.refusals import Refused
from games.inbox.audiences import Change
from games.inbox.from_lobbies import tell_of_change
from games.invitations.models import Invitation
from games.lobby import services as lobby

MAX_TO_A_LOBBY = 12
TRIES = Allowance("invitations", most=30, seconds=60 * 60)


def invite_named(game_id: int, by: User, name: str) -> User:
    TRIES.spend(by.pk)
    user = User.objects.named(name).first()
    with locked(game_id, by, user) as game:
        _require_seat(game, by)
        if user is None:
            raise Refused(_("Nobody here is called “%(name)s”.") % {"name": name})
        invite(game, by, user)
    return user


def invite(game: Game, by: User, user: User) -> None:
    """Both people and the game must be locked."""
    named = {"name": user.username}
    if game.status != Status.LOBBY or game.is_shared:
        raise Refused(_("Nobody can join this table."))
    if game.seats.filter(user=user).exists():
        raise Refused(_("%(name)s already has a seat here.") % named)
    if game.invitations.filter(user=user).exists():
        raise Refused(_("%(name)s has already been invited.") % named)
    # One answer for all of these, since nobody is told that they are blocked.
    if user.is_guest or not user.is_active or blocks.between(by, user):
        raise Refused(_("%(name)s cannot be invited.") % named)
    if game.seats.count() >= game.size:
        raise Refused(_("The last seat has been taken."))
    if game.invitations.count() >= MAX_TO_A_LOBBY:
        reason = _("A lobby can have %(most)d invitations at a time.")
        raise Refused(reason % {"most": MAX_TO_A_LOBBY})
    game.invitations.create(user=user, by=by)
    tell_of_change(game, Change.INVITED, by.pk, user.pk)
    _announce(game, user.pk)


def withdraw(game_id: int, by: User, user_id: int) -> None:
    with locked(game_id) as game:
        _require_seat(game, by)
        unanswered = game.invitations.filter(user=user_id, is_declined=False)
        if game.host_id != by.pk:
            unanswered = unanswered.filter(by=by)
        if unanswered.delete()[0]:
            _announce(game, user_id)


def accept(game_id: int, user: User, seed: str = "", commitment: str = "") -> None:
    with locked(game_id, user) as game:
        invitation = game.invitations.filter(user=user).first()
        if not game.seats.filter(user=user).exists():
            if invitation is None:
                raise lobby.NotInvited
            lobby.join(game_id, user, invite=game.invite, seed=seed, commitment=commitment)
        if invitation:
            invitation.delete()


def decline(game_id: int, user: User) -> None:
    with locked(game_id) as game:
        if not game.invitations.filter(user=user).update(is_declined=True):
            raise lobby.NotInvited
        _announce(game, user.pk)


def waiting_for(user: User) -> QuerySet[Invitation]:
    return (
        _not_seated(user.invitations.filter(is_declined=False, game__status=Status.LOBBY))
        .exclude(by__in=user.blocks.values("blocked"))
        .select_related("game", "by")
        .order_by("-pk")
    )


def sent_from(game_id: int) -> QuerySet[Invitation]:
    sent = _not_seated(Invitation.objects.filter(game=game_id))
    return sent.select_related("user", "game").order_by("pk")


def is_live_invite_link(url: str) -> bool:
    """Whether this is the invite link of a lobby that has a seat for a newcomer."""
    try:
        match = resolve(urlsplit(url).path)
    except (Resolver404, ValueError):
        return False
    if match.view_name != "games:invite":
        return False
    lobbies = Game.objects.filter(status=Status.LOBBY, is_shared=False, host__is_active=True)
    game = lobbies.filter(invite=match.kwargs["token"]).first()
    return game is not None and game.seats.count() < game.size


def _not_seated(invitations: QuerySet[Invitation]) -> QuerySet[Invitation]:
    """Someone who is invited may also come in by the link."""
    return invitations.exclude(
        Exists(Seat.objects.filter(game=OuterRef("game"), user=OuterRef("user")))
    )


def _require_seat(game: Game, user: User) -> None:
    if not game.seats.filter(user=user).exists():
        raise lobby.NotInvited


def _announce(game: Game, user_id: int) -> None:
    lobby.announce_to([lobby.group_of(game.pk), lobby.group_of_user(user_id)])
