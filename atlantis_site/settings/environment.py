"""Reads the environment for the settings. An empty variable counts as unset."""

import os
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

Number = TypeVar("Number", int, float)

_ON, _OFF = {"true", "on", "ok", "y", "yes"}, {"", "false", "off", "n", "no"}
# A mail server speaks TLS from the first byte on the one, and after STARTTLS on the others.
_TLS_PORT, _STARTTLS_PORTS = 465, {25, 587, 2525, 2587}


def text(name: str, default: str = "") -> str:
    # django-environ would take a value that begins with $ for the name of another variable.
    return os.environ.get(name) or default


def names(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def flag(name: str) -> bool:
    given = text(name).strip().lower()
    if given.isdecimal():
        return int(given) != 0
    if given not in _ON | _OFF:
        raise ImproperlyConfigured(f"{name} must be 1 or 0.")
    return given in _ON


def number(name: str, default: Number, least: int = 0, most: int = 10**9) -> Number:
    """Whole, unless the default is not."""
    kind = type(default)
    try:
        given = kind(text(name).strip() or default)
        if least <= given <= most:
            return given
    except ValueError:
        pass
    whole = "whole " if kind is int else ""
    raise ImproperlyConfigured(f"{name} must be a {whole}number from {least} to {most:,}.")


def mail_server(name: str) -> dict[str, Any]:
    """Django's settings for the server that a URL names."""
    server = _url(name, environ.Env.email_url_config, "smtp+tls://user:password@host:587")
    scheme, port = urlsplit(text(name)).scheme, server["EMAIL_PORT"]
    # django-environ goes by the scheme alone, and takes smtps:// to mean STARTTLS.
    if scheme in {"smtps", "smtp+ssl"} or port == _TLS_PORT:
        starts_plain = port in _STARTTLS_PORTS
        server |= {"EMAIL_USE_TLS": starts_plain, "EMAIL_USE_SSL": not starts_plain}
        server["EMAIL_PORT"] = port or _TLS_PORT
    return server


def database(name: str) -> dict[str, Any]:
    return _url(name, environ.Env.db_url_config, "postgres://user:password@host/name")


def _url(name: str, parse: Callable[[str], dict[str, Any]], example: str) -> dict[str, Any]:
    try:
        return parse(text(name))
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(f"{name} must look like {example}.") from None
