"""Where a request comes from, for the limits that cannot fall on a user."""

import re
from collections.abc import Mapping
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

# Some proxies add the client's port, which is new with each connection.
WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def of_request(request: HttpRequest) -> str:
    return of_client(request.META.get("REMOTE_ADDR", ""), request.headers)


def of_client(peer: str, headers: Mapping[str, str]) -> str:
    """The address that our outermost proxy saw. One home's IPv6 addresses, a /64, count as one."""
    forwarded_for = headers.get("x-forwarded-for")
    hops = [*forwarded_for.split(","), peer] if forwarded_for else [peer]
    hop = hops[-1 - settings.ALLAUTH_TRUSTED_PROXY_COUNT :][0].strip()
    if with_port := WITH_PORT.fullmatch(hop):
        hop = with_port[1] or with_port[2]
    try:
        address = ip_address(hop)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
