"""Reads the environment for settings.py. An empty variable counts as unset."""

from collections.abc import Callable
from typing import Any, TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured

Number = TypeVar("Number", int, float)

_ON, _OFF = {"true", "on", "ok", "y", "yes"}, {"", "false", "off", "n", "no"}


def text(name: str, default: str = "") -> str:
    return str(environ.Env().str(name, "") or default)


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
    return _url(name, environ.Env.email_url_config, "smtp+tls://user:password@host:587")


def database(name: str) -> dict[str, Any]:
    return _url(name, environ.Env.db_url_config, "postgres://user:password@host/name")


def _url(name: str, parse: Callable[[str], dict[str, Any]], example: str) -> dict[str, Any]:
    try:
        return parse(text(name))
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(f"{name} must look like {example}.") from None
