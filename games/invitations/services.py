"""Asking someone to a lobby by name, and their answer."""

from urllib.parse import urlsplit

from django.db.models import Count, F, Q, QuerySet
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from accounts.models import User
from games.blocks import services as blocks
from games.core.locking import locked, writing
from games.core.models import Game, Status
from games.core.refusals import Refused
from games.inbox.audiences import Change
from games.invitations.models import Invitation
from games.lobby import services as lobby
from games.lobby import setups
from games.lobby.admission import NotInvited, is_shut_out, kept_for, require_free_seat
from games.lobby.changes import changing, open_lobby
from games.lobby.models import Parting

MAX_TO_A_LOBBY = 12
TRIES = Allowance("invitations", most=30, seconds=60 * 60)


def invite_named(game_id: int, by: User, name: str) -> User:
    user = User.objects.named(name).first()
    if user is None:
        TRIES.spend(by.pk)
        with open_lobby(game_id, by) as game:
            _require_seat(game, by)
        raise Refused(_("Nobody here is called “%(name)s”.") % {"name": name})
    invite_person(game_id, by, user)
    return user


def invite_person(game_id: int, by: User, user: User) -> None:
    TRIES.spend(by.pk)
    with writing(by, user), open_lobby(game_id, by) as game:
        _require_seat(game, by)
        lobby.require_account(by)
        invite(game, by, user)


def invite(game: Game, by: User, user: User, *, is_rematch: bool = False) -> None:
    """Both people and the game must be locked."""
    named = {"name": user.display_name}
    if game.status != Status.LOBBY or game.is_shared:
        raise Refused(_("Nobody can join this table."))
    if game.seats.filter(user=user).exists():
        raise Refused(_("%(name)s already has a seat here.") % named)
    if game.invitations.filter(user=user).exists():
        raise Refused(_("%(name)s has already been invited.") % named)
    # One answer for all of these, since nobody is told that they are blocked.
    is_stranger = user.is_guest and not _may_invite_guest(game, by, user)
    if is_stranger or not user.is_active or blocks.between(by, user):
        raise Refused(_("%(name)s cannot be invited.") % named)
    setups.check_player(game, user)
    if by.pk != game.host_id and is_shut_out(game, user.pk):
        raise Refused(_("%(name)s was removed, so only the host can invite them.") % named)
    require_free_seat(game)
    if game.invitations.count() >= MAX_TO_A_LOBBY:
        reason = _("A lobby can have %(most)d invitations at a time.")
        raise Refused(reason % {"most": MAX_TO_A_LOBBY})
    with changing(game, Change.REMATCH_OFFERED if is_rematch else Change.INVITED, by.pk, user.pk):
        game.invitations.create(user=user, by=by, holds_seat=is_rematch)


def _may_invite_guest(game: Game, by: User, guest: User) -> bool:
    """Guests are known only at the tables where they have sat."""
    if by.pk != game.host_id and not game.allows_guests:
        return False
    has_met = guest.seats.filter(game__seats__user=by).exists()
    return has_met or game.partings.filter(user=guest).exists()


def withdraw(game_id: int, by: User, user_id: int) -> None:
    with open_lobby(game_id, by) as game:
        _require_seat(game, by)
        unanswered = game.invitations.filter(user=user_id, is_declined=False)
        if game.host_id != by.pk:
            unanswered = unanswered.filter(by=by)
        if invitation := unanswered.first():
            take_back(game, invitation, by.pk)


def take_back(game: Game, invitation: Invitation, by: int) -> None:
    """The game must be locked."""
    with changing(game, Change.INVITATION_WITHDRAWN, by, invitation.user_id):
        invitation.delete()
        # Whoever was removed before they were invited is out again.
        why = Parting.Why.REMOVED if is_shut_out(game, invitation.user_id) else None
        defaults = {"why": why or Parting.Why.WITHDRAWN}
        game.partings.update_or_create(user_id=invitation.user_id, defaults=defaults)


def accept(game_id: int, user: User, seed: str = "", commitment: str = "", shown: str = "") -> None:
    with locked(game_id, user) as game:
        if not game.seats.filter(user=user).exists():
            if not game.invitations.filter(user=user).exists():
                raise NotInvited
            lobby.join(game_id, user, seed=seed, commitment=commitment, shown=shown)


def decline(game_id: int, user: User) -> None:
    with open_lobby(game_id, user) as game:
        if game.seats.filter(user=user).exists():
            raise Refused(_("You have taken a seat already. To give it up, leave the lobby."))
        invitation = game.invitations.filter(user=user).first()
        if invitation is None:
            raise NotInvited
        if not invitation.is_declined:
            turn_down(game, invitation)


def turn_down(game: Game, invitation: Invitation) -> None:
    """The game must be locked."""
    with changing(game, Change.INVITATION_DECLINED, invitation.user_id, invitation.user_id):
        invitation.is_declined, invitation.holds_seat = True, False
        invitation.save()


def unanswered() -> QuerySet[Invitation]:
    return Invitation.objects.filter(is_declined=False, game__status=Status.LOBBY)


def waiting_for(user: User) -> QuerySet[Invitation]:
    """Those that could be accepted now, so none to a lobby that is full."""
    holding = Q(game__invitations__holds_seat=True)
    own = unanswered().filter(user=user, game__is_shared=False)
    if user.is_guest or user.is_bot:
        own = own.filter(
            Q(game__is_rated=False) | Q(game__allows_bot_accounts=True, user__is_bot=True)
        )
    return (
        own.exclude(by__in=user.blocks.values("blocked"))
        .alias(
            taken=Count("game__seats", distinct=True),
            kept=Count("game__invitations", filter=holding, distinct=True),
        )
        .filter(Q(holds_seat=True) | Q(game__size__gt=F("taken") + F("kept")))
        .order_by("-pk")
    )


def sent_from(game_id: int) -> QuerySet[Invitation]:
    """A kept seat is shown among the seats instead."""
    sent = Invitation.objects.filter(game=game_id, holds_seat=False)
    return sent.select_related("user").order_by("pk")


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
    return game is not None and game.seats.count() + len(kept_for(game)) < game.size


def _require_seat(game: Game, user: User) -> None:
    if not game.seats.filter(user=user).exists():
        raise NotInvited
