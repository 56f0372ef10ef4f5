"""The time zones that a user may choose from."""

from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

DEFAULT = "UTC"


@cache
def known() -> frozenset[str]:
    # Some systems list these two files beside the real zones.
    return frozenset({DEFAULT, *available_timezones()} - {"localtime", "Factory"})


def choices() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(known())]


def named(name: str) -> tzinfo:
    """UTC for a name that this machine does not know, as after a move to another."""
    return ZoneInfo(name) if name != DEFAULT and name in known() else UTC
