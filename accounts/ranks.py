"""Which admin may take over, shut out or delete which user."""

from django.contrib.auth.models import Permission
from django.db.models import Q

from accounts.models import User


def outranks(admin: User, user: User) -> bool:
    """True when control of the user's account would give the admin nothing new."""
    if user.is_superuser or not admin.is_staff:
        return False
    return admin.is_superuser or granted_to(user) < granted_to(admin)


def granted_to(user: User) -> set[int]:
    # Django's own list is empty for a suspended user, who would then be outranked by anyone.
    held = Permission.objects.filter(Q(user=user) | Q(group__user=user))
    return set(held.values_list("pk", flat=True))
