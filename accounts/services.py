"""Changes to an account."""

from allauth.account.models import EmailAddress
from django.db import IntegrityError, transaction

from accounts.models import User


class NameTaken(Exception):
    pass


def rename(user: User, name: str) -> None:
    user.username = name
    try:
        with transaction.atomic():
            user.save(update_fields=["username"])
    except IntegrityError as error:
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
