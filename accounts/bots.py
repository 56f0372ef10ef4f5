"""Accounts that have declared that a program plays for them."""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from accounts.models import User

Objection = Callable[[User], str]
"""Gives its reason as a sentence for that user, or nothing."""

objections: list[Objection] = []
objections_to_undoing: list[Objection] = []


class Objected(Exception):
    pass


def obstacles(user: User) -> list[str]:
    """What keeps a person's account from becoming a bot's, or a bot's from changing back."""
    asked = objections_to_undoing if user.is_bot else objections
    return [reason for objection in asked if (reason := objection(user))]


@transaction.atomic
def declare(user: User, *, is_bot: bool) -> None:
    """Raises `Objected`."""
    # Taking a seat locks the account too, so none is taken between the check and the change.
    stored = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if stored.is_bot != is_bot:
        if reasons := obstacles(stored):
            raise Objected(" ".join(reasons))
        stored.is_bot, stored.bot_since = is_bot, timezone.now() if is_bot else None
        stored.save(update_fields=["is_bot", "bot_since"])
    user.is_bot, user.bot_since = stored.is_bot, stored.bot_since
