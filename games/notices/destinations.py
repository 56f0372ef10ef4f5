"""Where a person's notices go, and which they want."""

from collections.abc import Mapping, Sequence
from datetime import time

from allauth.account.models import EmailAddress
from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language

from accounts import own_address
from accounts.models import User
from games.core.locking import writing
from games.core.prepared import Select
from games.core.schedules import wake_worker
from games.notices.models import Destination, Recipient, Transport

MAX_DESTINATIONS = 10
"""Browsers and webhooks together."""


class TooManyDestinations(Exception):
    pass


_of_user = Select(lambda key: Destination.objects.filter(user=key))


def of(user_id: int) -> list[Destination]:
    return [d for d in _of_user(user_id) if settings.MAIL_ENABLED or d.transport != Transport.MAIL]


def add(user: User, transport: str, url: str, keys: Mapping[str, str] | None = None) -> None:
    with writing(user):
        others = user.destinations.exclude(transport=Transport.MAIL).exclude(url=url)
        if others.count() >= MAX_DESTINATIONS:
            raise TooManyDestinations
        fields = {"transport": transport, "keys": keys or {}, "is_gone": False}
        Destination.objects.update_or_create(user=user, url=url, defaults=fields)


def remove(destination: Destination) -> None:
    with writing():
        destination.delete()


def choose(destination: Destination, kinds: Sequence[str]) -> None:
    with writing():
        Destination.objects.filter(pk=destination.pk).update(kinds=list(kinds))


def stop_mail(user: User) -> None:
    with writing():
        user.destinations.filter(transport=Transport.MAIL).update(kinds=[])


def set_quiet_hours(user: User, start: time | None, end: time | None) -> None:
    """Whatever the old hours held back is looked at afresh."""
    with writing():
        _update_recipient(user, quiet_from=start, quiet_until=end)
        user.notices.filter(is_held=True, due__isnull=False).update(due=timezone.now())
        wake_worker()


def open_mail(instance: EmailAddress, **signal: object) -> None:
    """Confirming an address turns mail on, unless its owner has turned it off before."""
    if instance.verified and not signal.get("raw"):
        Destination.objects.get_or_create(user_id=instance.user_id, transport=Transport.MAIL)


def remember_site(request: HttpRequest, user: User, **signal: object) -> None:
    """As this person finds it: in their language, and by its address on their network."""
    if user.is_guest:
        return
    found = {"language": get_language()}
    if "HTTP_HOST" in request.META and (site := own_address.reached_by(request)):
        found["site"] = site
    _update_recipient(user, **found)


def _update_recipient(user: User, **fields: object) -> None:
    with writing():
        Recipient.objects.update_or_create(user=user, defaults=fields)
