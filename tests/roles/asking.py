"""Makes one request in one role, says how it went in the table's words, and undoes it."""

import io
import uuid
import warnings
import zipfile
from contextlib import contextmanager
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import parse_qsl

from django.conf import settings
from django.contrib import messages
from django.core.cache import caches
from django.db import connection, transaction
from django.test import Client
from django.utils.html import escape

GAME_TABLES = ("games_game", "games_seat", "games_action", "games_chatline")
FORMS = ("form", *(f"{name}_form" for name in ("name", "address", "password", "webhook", "tag")))
DOORS = {"/accounts/login/": "in", "/admin/login/": "in", "/accounts/signup/": "up"}

client = Client()


class Answer(NamedTuple):
    outcome: str
    text: str
    """The headers and the body."""


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def fields_of(world, row):
    return dict(parse_qsl(row.fields.format_map(world.names), keep_blank_values=True))


def ask(world, role, method, address, fields=None):
    caches["default"].key_prefix = uuid.uuid4().hex  # So that no rate limit is spent.
    client.cookies, options = SimpleCookie(), {}
    if role in world.sessions:
        client.cookies[settings.SESSION_COOKIE_NAME] = world.sessions[role]
        options["headers"] = {"Authorization": f"Bearer {world.tokens[role]}"}
    if address.startswith("/api/") and method == "POST":
        options["content_type"] = "application/json"
        fields = {name: int(text) if text.isdecimal() else text for name, text in fields.items()}
    with undone():
        before = _games()
        response = getattr(client, method.lower())(address, fields, **options)
        text = f"{response.headers}{_body(response)}"
        return Answer("does" if _games() != before else _outcome(response), text)


def _games():
    with connection.cursor() as cursor:
        return [_rows(cursor, table) for table in GAME_TABLES]


def _rows(cursor, table):
    cursor.execute(f"SELECT * FROM {table} ORDER BY id")
    return cursor.fetchall()


def _body(response):
    with warnings.catch_warnings(action="ignore"):  # That a stream is gathered in memory.
        body = b"".join(response)
    if response.get("Content-Type") == "application/zip":
        archive = zipfile.ZipFile(io.BytesIO(body))
        body = b"".join(map(archive.read, archive.namelist()))
    return body.decode()


def _outcome(response):
    if door := DOORS.get(response.get("Location", "").partition("?")[0]):
        return door
    if response.status_code in (409, 422):
        return "no"
    if response.status_code >= 400:
        return str(response.status_code)
    said = messages.get_messages(response.wsgi_request)
    is_refused = any(message.level >= messages.WARNING for message in said)
    return "no" if is_refused or _shows_errors(response) else "ok"


def _shows_errors(response):
    context = response.context or {}
    forms = (context[name] for name in FORMS if name in context)
    errors = (errors[0] for form in forms for errors in getattr(form, "errors", {}).values())
    return any(escape(error) in response.text for error in errors)
