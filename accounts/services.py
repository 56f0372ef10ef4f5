"""Changes to an account."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.module_loading import import_string

from accounts import namesakes, passwords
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
        user.refresh_from_db(fields=["username", "name_key"])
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


def suspend(user: User) -> None:
    """Ends every session for good. Their tokens fail, and they cannot sign in, until reinstated."""
    user.is_active, user.suspensions = False, F("suspensions") + 1
    user.save(update_fields=["is_active", "suspensions"])
    user.refresh_from_db(fields=["suspensions"])


def reinstate(user: User) -> None:
    user.is_active = True
    user.save(update_fields=["is_active"])


def is_last_superuser(user: User) -> bool:
    others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    return user.is_superuser and not others.exists()


def delete(user: User, *, by_admin: bool = False) -> None:
    """The one way to delete an account: every game can go on. Raises `LastSuperuser`."""
    import_string(settings.ACCOUNT_DELETER)(user, by_admin=by_admin)
