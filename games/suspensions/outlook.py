"""What a suspension would do to each of a person's games, for the admin to read beforehand."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.core.models import Game, Status
from games.suspensions.withdrawal import lobbies_of

MOST_LISTED = 50

STAND_IN = _("A bot stands in. The seat stays theirs, to take back if they are reinstated.")
ALREADY_STOOD_IN = _("A bot already plays for them, and goes on.")
NOBODY_WAITS = _("Nobody else is waiting for them there, so nothing changes.")
LEAVES = _("They leave this lobby.")
HANDS_OVER = _("They leave this lobby, and another player becomes its host.")
CANCELS = _("This lobby is cancelled, since nobody else sits in it.")
UNINVITED = _("The invitations to this lobby that they have or have sent are ended.")


class Outlook(NamedTuple):
    fates: list[tuple[Game, StrOrPromise]]
    unlisted: int


def outlook_for(user: User) -> Outlook:
    running = Game.objects.filter(seats__user=user, status=Status.RUNNING).order_by("pk")
    lists = [running, lobbies_of(user)]
    games = [game for found in lists for game in found.prefetch_related("seats")[:MOST_LISTED]]
    fates = [(game, _fate(game, user)) for game in games]
    return Outlook(fates, sum(found.count() for found in lists) - len(fates))


def _fate(game: Game, user: User) -> StrOrPromise:
    people = [seat for seat in game.seats.all() if seat.user_id]
    own = next((seat for seat in people if seat.user_id == user.pk), None)
    others = [seat for seat in people if seat != own and seat.number not in game.resigned]
    if own is None:
        return UNINVITED
    if game.status == Status.LOBBY:
        if game.host_id != user.pk:
            return LEAVES
        return HANDS_OVER if others else CANCELS
    if own.number in game.resigned or not others or game.is_shared:
        return NOBODY_WAITS
    return ALREADY_STOOD_IN if own.bot else STAND_IN
