"""What all requests have in common: each part of one is either acted on or refused."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from functools import wraps
from inspect import signature
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from ninja.errors import HttpError
from ninja.parser import Parser
from pydantic import BaseModel, ConfigDict, model_validator

from games.api.problems import Invalid

MOST_NAMED = 10
LONGEST_NAMED = 40

View = Callable[..., HttpResponse]


class Asked(BaseModel):
    """A request's body, in which neither "3" nor true is taken for a number."""

    model_config = ConfigDict(strict=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _has_only_known_keys(cls, body: object) -> object:
        if isinstance(body, dict):
            _refuse_unknown(body, cls.model_fields)
        return body


class JsonParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return json.loads(request.body, object_pairs_hook=_object, parse_float=_number)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _refuse_repeats(key for key, _value in pairs)
    return dict(pairs)


def _number(text: str) -> float:
    """To JSON Schema, 3.0 is an integer."""
    return int(number) if (number := float(text)).is_integer() else number


def nothing_ignored(view: View) -> View:
    """Refuses what ninja would pass over: a stray query parameter, and a body that is not read."""
    parameters = set(signature(view).parameters)

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        assert request.resolver_match
        check_query(request.GET, parameters - {"request", "body", *request.resolver_match.kwargs})
        if request.body and "body" not in parameters:
            _refuse_body(request)
        return view(request, **arguments)

    return checked


def check_query(query: QueryDict, known: Collection[str]) -> None:
    _refuse_unknown(query, known)
    _refuse_repeats(name for name, values in query.lists() for _value in values)


def _refuse_body(request: HttpRequest) -> None:
    try:
        body = JsonParser().parse_body(request)
    except (ValueError, RecursionError) as error:
        raise HttpError(400, str(error)) from error
    if body not in ({}, None):
        raise Invalid({"body": [_("This request takes no body.")]})


def _refuse_unknown(names: Iterable[str], known: Collection[str]) -> None:
    def reason(name: str) -> str:
        for close in get_close_matches(name, known, n=1):
            return _("This request takes no such field. Did you mean %(name)s?") % {"name": close}
        return _("This request takes no such field.")

    _refuse([name for name in names if name not in known], reason)


def _refuse_repeats(names: Iterable[str]) -> None:
    repeated = [name for name, count in Counter(names).items() if count > 1]
    _refuse(repeated, lambda name: _("Give this only once."))


def _refuse(names: list[str], reason: Callable[[str], str]) -> None:
    # JSON can spell half of a surrogate pair, which no reply could hold.
    shown = [name[:LONGEST_NAMED].encode(errors="replace").decode() for name in names[:MOST_NAMED]]
    if shown:
        raise Invalid({name: [reason(name)] for name in shown})
