"""Reads a request's query and form before anything else does, and refuses what is unreadable."""

import codecs
from collections.abc import Mapping
from itertools import chain
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from django.core.exceptions import (
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from atlantis_site.bad_requests import faults, strangers
from atlantis_site.bad_requests.faults import Fault

URLENCODED, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"


class Handler(ASGIHandler):
    """Django reads `Content-Type`, and the query if that names a charset, before any middleware."""

    def create_request(self, scope: Mapping[str, Any], body_file: IO[bytes]) -> Any:
        try:
            return super().create_request(scope, body_file)
        except TooManyFieldsSent:
            return None, faults.TOO_MANY_FIELDS.answer(scope["path"])
        except (LookupError, ValueError):
            return None, faults.NOT_UTF8.answer(scope["path"])


class ReadingMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not (fault := fault_of(request)):
            return None
        with translation.override(translation.get_language_from_request(request)):
            return fault.answer(request.path)


def fault_of(request: HttpRequest) -> Fault | None:
    try:
        request.get_host()
        return _read(request)
    except DisallowedHost:
        strangers.note_host(request.headers.get("Host", ""))
        return faults.UNKNOWN_HOST
    except (TooManyFieldsSent, TooManyFilesSent):
        return faults.TOO_MANY_FIELDS
    except RequestDataTooBig:
        return faults.BODY_TOO_LARGE
    except MultiPartParserError:
        return faults.BROKEN_FORM
    except (LookupError, UnicodeError):
        return faults.NOT_UTF8


def _read(request: HttpRequest) -> Fault | None:
    # Addresses and JSON are UTF-8 whatever the header says.
    request.encoding = "utf-8"
    request.GET.keys()
    if request.method != "POST" or request.content_type not in {URLENCODED, MULTIPART}:
        return None
    charset = (request.content_params or {}).get("charset") or "utf-8"
    if codecs.lookup(charset).name not in {"utf-8", "ascii"}:
        return faults.NOT_UTF8
    # The API takes JSON under a form's content type too, as curl sends it by default.
    if request.path.startswith("/api/"):
        return None
    # Django would put a replacement character for each stray byte, and so change what was typed.
    body, texts = request.body, chain.from_iterable(texts for _, texts in request.POST.lists())
    if request.content_type == URLENCODED:
        unquote_to_bytes(body).decode()
    elif any("\N{REPLACEMENT CHARACTER}" in text and text.encode() not in body for text in texts):
        return faults.NOT_UTF8
    return None
