"""Whether a browser is still signed in, asked from outside any request of its own."""

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore

from accounts.models import User


def signed_in_as(session_key: str) -> User | None:
    """None once the session has ended or expired, or a password or a suspension has outdated it."""
    session = SessionStore(session_key)
    user = User.objects.filter(pk=session.get(SESSION_KEY, 0), is_active=True).first()
    return user if user and session.get(HASH_SESSION_KEY) == user.get_session_auth_hash() else None
