"""The addresses by which browsers reach a server."""

import socket
from ipaddress import ip_address

import ifaddr

EVERY_INTERFACE = {"0.0.0.0", "::"}


def reachable_at(host: str) -> list[str]:
    """What to type, as the host of a URL, to reach a server that listens on `host`."""
    if host not in EVERY_INTERFACE:
        return [f"[{host}]" if ":" in host else host]
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    # ifaddr gives IPv4 addresses, the ones that people read out to each other, as strings.
    shared = [ip for ip in own if isinstance(ip, str) and not ip_address(ip).is_loopback]
    return ["localhost", *shared]


def allowed_hosts(host: str) -> list[str]:
    """The same, and this machine's names on a home network. Never a wildcard."""
    if host not in EVERY_INTERFACE:
        return reachable_at(host)
    name = socket.gethostname().lower()
    return [*reachable_at(host), name, f"{name.partition('.')[0]}.local"]
