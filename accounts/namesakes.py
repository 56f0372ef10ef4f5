"""Keeps two accounts from looking alike.

The database's unique key covers only names that are the same. Look-alikes have different keys, so
that a name signs in to the one account that has it, and are looked for when a name is chosen.
"""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone

from accounts import names, turns
from accounts.models import User

LONGER_THAN_ANY_REQUEST = timedelta(minutes=15)


def refuse(name: str, *, besides: User | None = None) -> None:
    """Raises `ValidationError` if another account has this name, or one like it."""
    _refuse_among(User.objects.all(), name, besides)


def claim(name: str, *, besides: User | None = None) -> None:
    """`refuse` again, in the transaction that saves the name. Nobody takes another until it ends.

    It reads only the names taken lately, since every account's would keep all writers waiting.
    """
    turns.take(turns.Turn.NAMING)
    lately = timezone.now() - LONGER_THAN_ANY_REQUEST
    _refuse_among(User.objects.filter(name_taken__gt=lately), name, besides)


def _refuse_among(users: QuerySet[User], name: str, besides: User | None) -> None:
    others = users.filter(is_guest=False)
    if besides and besides.pk:
        others = others.exclude(pk=besides.pk)
    if others.filter(name_key=names.key(name)).exists():
        raise ValidationError(names.TAKEN, code="unique")
    if others.filter(names.users_like(name)).exists():
        raise ValidationError(names.LOOKS_TAKEN, code="look_alike")
