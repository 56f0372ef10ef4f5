"""Keeps two accounts from looking alike.

The database's unique key covers only names that are the same. Look-alikes have different keys, so
that a name signs in to the one account that has it, and are looked for when a name is chosen.
"""

from accounts import names
from accounts.models import User


def exist(name: str, *, besides: User | None = None) -> bool:
    alike = User.objects.filter(names.users_like(name), is_guest=False)
    return (alike.exclude(pk=besides.pk) if besides else alike).exists()
