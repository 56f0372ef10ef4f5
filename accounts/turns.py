"""Work that only one transaction may do at a time, and that has no row of its own to lock."""

from enum import IntEnum

from django.db import connection


class Turn(IntEnum):
    DELETING = 0x41544C10
    """Also for whatever else could cost the site a superuser, such as a suspension."""
    NAMING = 0x41544C11


def take(turn: Turn) -> None:
    """Wait for it, and keep it until this transaction ends. SQLite has one writer anyway."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [turn.value])
