"""Nobody stakes a rating against a program unawares, and no program hides afterwards."""

from django.db.models import F, Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.core.models import Action, Actor, Status


def sits_as_a_person(user: User) -> str:
    seats = user.seats.filter(
        game__status__in=(Status.LOBBY, Status.RUNNING),
        game__is_rated=True,
        game__allows_bot_accounts=False,
    )
    for seat in seats.select_related("game").order_by("-game"):
        if seat.number not in seat.game.resigned:
            reason = _("First finish or leave “%(game)s”, which is rated and does not allow bots.")
            return reason % {"game": seat.game.name}
    return ""


def has_played_as_a_bot(user: User) -> str:
    moves = Action.objects.filter(actor=Actor.PLAYER, created__gte=user.bot_since)
    in_own_seat = Q(game__seats__user=user, seat=F("game__seats__number"))
    in_former_seat = Q(
        game__seats__former_sitters__user=user,
        seat=F("game__seats__number"),
        seq__lte=F("game__seats__former_sitters__until"),
    )
    if moves.filter(in_own_seat).exists() or moves.filter(in_former_seat).exists():
        return _("This account has played as a bot, so it stays one.")
    return ""
