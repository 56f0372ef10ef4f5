"""Keeps two accounts from looking alike.

The database's unique key covers only names that are the same. Look-alikes have different keys, so
that a name signs in to the one account that has it, and are looked for when a name is chosen.
"""

from django.core.exceptions import ValidationError

from accounts import names
from accounts.models import User


def refuse(name: str, *, besides: User | None = None) -> None:
    """Raises `ValidationError` if another account has this name, or one like it."""
    others = User.objects.filter(is_guest=False)
    if besides:
        others = others.exclude(pk=besides.pk)
    if others.filter(name_key=names.key(name)).exists():
        raise ValidationError(names.TAKEN, code="unique")
    if others.filter(names.users_like(name)).exists():
        raise ValidationError(names.LOOKS_TAKEN, code="look_alike")
