"""What a link begins with when it will be opened on some other device. It is never a guess."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_ADDED_BY_PROXIES = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")


def is_loopback(host: str) -> bool:
    """Whether a name or address leads each device to itself."""
    try:
        ip = ip_address(host.strip("[]"))
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return ip.is_loopback or ip.is_unspecified


def public() -> str:
    """`ATLANTIS_URL`, unless that is good for this machine alone."""
    return "" if is_loopback(urlsplit(settings.SITE_URL).hostname or "") else settings.SITE_URL


def is_ours(site: str) -> bool:
    """Literally one of the names that the site answers to, and one that other devices can use."""
    host, _port = split_domain_port(urlsplit(site).netloc)
    return host in settings.ALLOWED_HOSTS and not is_loopback(host)


def reached_by(request: HttpRequest) -> str:
    """The address by which this request came straight to the server over a network, or "".

    Whoever sends a request chooses its Host header. So that only picks among our own names, and
    must agree with what the connection itself shows.
    """
    host, port = split_domain_port(request.get_host())
    site = f"http://{host}:{port}" if port not in ("", "80") else f"http://{host}"
    is_direct = (
        (port or "80") == request.get_port()
        and not is_loopback(request.META["SERVER_NAME"])
        and not any(header in request.headers for header in _ADDED_BY_PROXIES)
        and request.headers.get("Origin", site) == site
    )
    return site if is_direct and is_ours(site) else ""
