"""Django's sessions, for pages and sockets alike, with no look-up of a key that cannot be one."""

from django.contrib.sessions.backends import db


# The class's name goes into each session's signature, so it must stay Django's.
class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can spell a NUL as \000, and PostgreSQL refuses to compare one.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
