"""How the site names itself to services that insist on an address on the internet."""

from email.utils import parseaddr
from urllib.parse import urlsplit

from django.conf import settings

PLACEHOLDER = "example.com"
"""Reserved, so it is nobody's, yet well-formed. For a site that has no such address."""
_LOCAL_ENDINGS = {"localhost", "localdomain", "local", "lan", "home", "internal", "arpa", "invalid"}


def url() -> str:
    return _public_url() or f"https://{PLACEHOLDER}"


def url_or_mailto() -> str:
    _name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if not _is_on_the_internet(address.rpartition("@")[2]):
        address = f"atlantis@{PLACEHOLDER}"
    return _public_url() or f"mailto:{address}"


def _public_url() -> str:
    site = urlsplit(settings.SITE_URL)
    return site.geturl() if site.scheme == "https" and _is_on_the_internet(site.hostname) else ""


def _is_on_the_internet(host: str | None) -> bool:
    name, _dot, ending = (host or "").lower().rpartition(".")
    return bool(name) and ending[:1].isalpha() and ending not in _LOCAL_ENDINGS
