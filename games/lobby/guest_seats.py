"""Sitting down with just a name, and what becomes of that seat when its guest gets an account."""

from contextlib import suppress

from django.utils.translation import gettext as _

from accounts import guests, names, time_zones
from accounts.allowances import Allowance
from accounts.models import User
from games.core.locking import writing
from games.core.models import Game, Status
from games.core.refusals import Refused
from games.lobby import services as lobby
from games.lobby.admission import NotInvited, has_a_block_with, is_shut_out
from games.lobby.changes import announce_to, group_of
from games.lobby.models import Parting

ARRIVALS = Allowance("guests_at_a_lobby", most=30, seconds=60 * 60)


def sit_down(game_id: int, guest: User | None, name: str, zone: str = "", **joining: str) -> User:
    """`joining` is for `lobby.join`. A refusal leaves no new guest, and renames no old one."""
    with writing(guest):
        guest = User.objects.get(pk=guest.pk) if guest else guests.create()
        guests.give_name(guest, name)
        if zone in time_zones.known():
            guest.time_zone = zone
            guest.save(update_fields=["time_zone"])
        lobby.join(game_id, guest, **joining)
        for other in User.objects.filter(seats__game=game_id).exclude(pk=guest.pk):
            if names.look_alike(name, guests.given_name(other) or other.username):
                raise Refused(_("Somebody at this table has that name already."))
    return guest


def leave_where_unwelcome(guest: User, user: User, **signal: object) -> None:
    """Before the hand-over: sitting down as a guest is no way round a removal or a block."""
    for game in Game.objects.filter(status=Status.LOBBY, seats__user=guest):
        if is_shut_out(game, user.pk) or has_a_block_with(game, user):
            with suppress(Refused, NotInvited):
                lobby.leave(game.pk, guest)


def hand_over(guest: User, user: User) -> None:
    """Nor is signing up a way round a removal."""
    for parting in guest.partings.exclude(game__in=user.seats.values("game")):
        if parting.why == Parting.Why.REMOVED or not user.partings.filter(game=parting.game_id):
            user.partings.update_or_create(game_id=parting.game_id, defaults={"why": parting.why})
    renamed = user.seats.filter(game__status=Status.LOBBY).values_list("game", flat=True)
    announce_to(map(group_of, renamed))
