"""A browser gets pushes only while it is signed in.

Its destination names its session, which is looked at before every push. So it does not matter how
a session ends. The subscription outlasts the session, and is taken up again at the next sign-in.
"""

from collections.abc import Mapping
from typing import NamedTuple

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.live_sessions import signed_in_as
from accounts.models import User
from games.core.locking import writing
from games.notices import destinations
from games.notices.models import Destination, Transport

PUSH = "push"
"""In a session: its browser's destination, or None. Missing if it has never been asked."""


class Subscription(NamedTuple):
    url: str
    keys: Mapping[str, str]


def is_signed_in(browser: Destination) -> bool:
    """If it could be any of several sessions, the end of one may be the end of its own."""
    lasting = Session.objects.filter(pk__in=browser.sessions, expire_date__gt=timezone.now())
    return lasting.count() == len(browser.sessions) and any(
        signed_in_as(key) == browser.user for key in browser.sessions
    )


def is_signed_out(destination: Destination) -> bool:
    """Only a browser can be."""
    return destination.transport == Transport.PUSH and not is_signed_in(destination)


def is_known(subscription: Subscription) -> bool:
    """To be in working order, whoever turned it on."""
    return _of(subscription).filter(is_gone=False).exists()


def turn_on(user: User, session: SessionBase, subscription: Subscription) -> None:
    """Raises `TooManyDestinations`."""
    destinations.add(user, Transport.PUSH, subscription.url, subscription.keys)
    recognise(user, session, subscription)


def recognise(
    user: User | None, session: SessionBase, subscription: Subscription | None
) -> Destination | None:
    """A browser has said what it holds. From now on that serves whoever is signed in there."""
    found = list(_of(subscription)) if subscription else []
    own = next((browser for browser in found if browser.user == user), None)
    for browser in found:
        _set_sessions(browser, [str(session.session_key)] if browser == own else [])
    if user and PUSH not in session:
        for other in user.destinations.filter(transport=Transport.PUSH):
            if other != own:
                _set_sessions(other, [key for key in other.sessions if key != session.session_key])
        session[PUSH] = None
    if own and session[PUSH] != own.pk:
        session[PUSH] = own.pk
    return own


def forget(user: User, subscription: Subscription) -> bool:
    """Whether it was theirs."""
    with writing():
        deleted, _kinds = _of(subscription).filter(user=user).delete()
    return bool(deleted)


def begin_session(request: HttpRequest, **signal: object) -> None:
    request.session.setdefault(PUSH, None)


def follow_session(instance: Session, created: bool, **signal: object) -> None:
    """Changing the password gives the browser's session a new key, with the same contents."""
    contents = instance.get_decoded() if created else {}
    if contents.get(PUSH):
        own = Destination.objects.filter(pk=contents[PUSH], user=contents[SESSION_KEY])
        own.update(sessions=[instance.session_key])


def _of(subscription: Subscription) -> QuerySet[Destination]:
    """The keys are the proof: only that browser has them."""
    return Destination.objects.filter(
        transport=Transport.PUSH, url=subscription.url, keys=subscription.keys
    )


def _set_sessions(browser: Destination, keys: list[str]) -> None:
    if browser.sessions != keys:
        with writing():
            Destination.objects.filter(pk=browser.pk).update(sessions=keys)
