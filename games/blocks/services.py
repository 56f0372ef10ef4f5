"""Whom a player would rather not hear from. The blocked person is never told."""

from collections.abc import Callable

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.blocks.models import Block
from games.core.locking import writing
from games.core.refusals import Refused

MAX_BLOCKS = 200

made: list[Callable[[User, User], None]] = []
"""Each is called with who has blocked whom, once that is stored."""


def blocked_by(user: User) -> set[int]:
    return set(user.blocks.values_list("blocked_id", flat=True))


def between(a: User, b: User) -> bool:
    """Whether either has blocked the other."""
    return Block.objects.filter(Q(user=a, blocked=b) | Q(user=b, blocked=a)).exists()


def block(user: User, other: User) -> None:
    if other == user:
        raise Refused(_("You cannot block yourself."))
    with writing(user, other):
        if user.blocks.exclude(blocked=other).count() >= MAX_BLOCKS:
            raise Refused(_("You can block at most %(limit)d people.") % {"limit": MAX_BLOCKS})
        user.blocks.get_or_create(blocked=other)
    for subscriber in made:
        subscriber(user, other)


def unblock(user: User, other: User) -> None:
    with writing():
        user.blocks.filter(blocked=other).delete()
