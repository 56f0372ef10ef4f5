"""Changes to an account."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts import namesakes, passwords, turns
from accounts.models import User


class NameTaken(Exception):
    pass


class LastSuperuser(Exception):
    """Nobody would be left to run the site."""


def rename(user: User, name: str) -> None:
    user.username = name
    try:
        with transaction.atomic():
            namesakes.claim(name, besides=user)
            user.save(update_fields=["username"])
    except (IntegrityError, ValidationError) as error:
        user.refresh_from_db(fields=["username", "name_key", "search_key"])
        raise NameTaken(name) from error


@transaction.atomic
def change_address(user: User, address: str) -> None:
    """Set the user's one mail address, or remove it if empty. A new one is unverified."""
    user.email = address
    user.save(update_fields=["email"])
    EmailAddress.objects.filter(user=user).exclude(email=address).delete()
    if address:
        EmailAddress.objects.get_or_create(user=user, email=address, defaults={"primary": True})


def change_password(user: User, password: str) -> None:
    user.password = passwords.hashed(password)
    user.save(update_fields=["password"])


def reset_password(user: User, password: str) -> None:
    user.password = passwords.hashed(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        # Whoever else had the old password may have made one.
        user.tokens.all().delete()


def change_time_zone(user: User, name: str) -> None:
    user.time_zone = name
    user.save(update_fields=["time_zone"])


def change_hiding(user: User, is_hiding: bool) -> None:
    user.is_hiding = is_hiding
    user.save(update_fields=["is_hiding"])


_STANDING = ["is_active", "suspension_reason", "withdrawal_due"]


@transaction.atomic
def suspend(user: User, reason: str = "") -> None:
    """Ends every session for good. Their tokens fail, and they cannot sign in, until reinstated.

    They will read the reason. Raises `LastSuperuser`.
    """
    turns.take(turns.Turn.DELETING)
    if is_last_superuser(user):
        raise LastSuperuser
    user.is_active, user.suspensions, user.suspension_reason = False, F("suspensions") + 1, reason
    user.withdrawal_due = timezone.now()
    user.save(update_fields=[*_STANDING, "suspensions"])
    user.refresh_from_db(fields=["suspensions"])


def reinstate(user: User) -> None:
    user.is_active, user.suspension_reason, user.withdrawal_due = True, "", None
    user.save(update_fields=_STANDING)


def is_last_superuser(user: User) -> bool:
    """As stored. To act on the answer, take `Turn.DELETING` first."""
    superusers = User.objects.filter(is_superuser=True, is_active=True)
    # One who may not use the admin could not run the site.
    others = superusers.filter(is_staff=True).exclude(pk=user.pk)
    return superusers.filter(pk=user.pk).exists() and not others.exists()


def delete(user: User, *, by_admin: bool = False) -> None:
    """The one way to delete an account: every game can go on. Raises `LastSuperuser`."""
    import_string(settings.ACCOUNT_DELETER)(user, by_admin=by_admin)
