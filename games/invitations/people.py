"""Whom somebody might invite. A block in either direction keeps a person off these lists."""

from django.db.models import Max, Q, QuerySet

from accounts.models import User
from games.blocks.models import Block
from games.core.models import Game, Seat

RECENT_GAMES = 50
MOST_PICKED = 40


def played_with(user: User, most: int, game: Game | None = None) -> list[User]:
    """The latest first. Guests are among them, since this is the only way to find one."""
    recent = user.seats.filter(game__started__isnull=False).order_by("-pk").values("game")
    people = _open_to(user, game).filter(seats__game__in=recent[:RECENT_GAMES])
    return list(people.annotate(last=Max("seats__pk")).order_by("-last")[:most])


def partly_named(user: User, part: str, most: int, game: Game) -> list[User]:
    """Accounts, in the order of their names."""
    named = User.objects.partly_named(part).filter(is_guest=False) & _open_to(user, game)
    return list(named.order_by("search_key", "pk")[:most])


def picked(user: User, keys: list[str]) -> list[User]:
    """Those whose boxes a form had ticked. Whatever else it sent is passed over."""
    wanted = [
        int(key)
        for key in keys[:MOST_PICKED]
        if key.isascii() and key.isdecimal() and len(key) < 19
    ]
    known = Q(is_guest=False) | Q(pk__in=Seat.objects.filter(game__seats__user=user).values("user"))
    return list(User.objects.filter(known, pk__in=wanted).order_by("pk"))


def _open_to(user: User, game: Game | None) -> QuerySet[User]:
    people = (
        User.objects.filter(is_active=True)
        .exclude(pk=user.pk)
        .exclude(pk__in=user.blocks.values("blocked"))
        .exclude(pk__in=Block.objects.filter(blocked=user).values("user"))
    )
    if game is None:
        return people
    if game.is_rated:
        people = people.filter(is_guest=False)
        people = people if game.allows_bot_accounts else people.filter(is_bot=False)
    seated = game.seats.exclude(user=None).values("user")
    return people.exclude(pk__in=seated).exclude(pk__in=game.invitations.values("user"))
