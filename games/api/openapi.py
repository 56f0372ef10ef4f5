"""Puts our replies, which are msgspec's structs and not pydantic's models, into the schema."""

from typing import Any

import msgspec
from msgspec import Struct
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from games.api import replies

_REFERENCE = "#/components/schemas/{name}"
_REPLIES = (replies.Summary, replies.Listing, replies.Board, replies.Update, replies.Problem)
_PROBLEMS = {
    401: "The token is missing, wrong or revoked",
    404: "No such game, or not one that you may see",
    409: "The game is not as the request supposed",
    422: "The request is malformed, or the rules refuse it",
    429: "Too many requests: wait for Retry-After seconds",
}


def gives(reply: type[Struct], *problems: int) -> dict[str, Any]:
    """An operation's `openapi_extra`. Any operation can also give 401 and 429."""
    responses = {200: _response("OK", reply)}
    for status in sorted({401, 429, *problems}):
        responses[status] = _response(_PROBLEMS[status], replies.Problem)
    return {"responses": responses}


def _response(description: str, reply: type[Struct]) -> dict[str, Any]:
    schema = {"$ref": _REFERENCE.format(name=reply.__name__)}
    return {"description": description, "content": {"application/json": {"schema": schema}}}


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(**options)
        _roots, components = msgspec.json.schema_components(_REPLIES, ref_template=_REFERENCE)
        schema["components"]["schemas"].update(components)
        return schema
