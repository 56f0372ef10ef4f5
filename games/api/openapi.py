"""What ninja cannot tell the schema: our replies, which are msgspec's structs, and refusals."""

from typing import Any

import msgspec
from msgspec import Struct
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from games.api import member_replies, replies
from games.api.tournament_replies import TournamentListing
from games.engine.record import Record

MAX_ID = 2**63 - 1

_REFERENCE = "#/components/schemas/{name}"
_REPLIES = (
    replies.Summary,
    replies.Listing,
    replies.Board,
    replies.Update,
    replies.Problem,
    member_replies.MemberListing,
    member_replies.Profile,
    member_replies.Leaderboard,
    member_replies.Invitations,
    member_replies.InvitationListing,
    Record,
    TournamentListing,
)
_PROBLEMS = {
    400: "The request or its JSON cannot be read",
    401: "The token is missing, wrong or revoked",
    404: "No such game, player or tournament, or not one that you may see",
    409: "The game or tournament is not as the request supposed",
    413: "The body is over 256 KB",
    414: "The address is over 8 KB",
    422: "A field is unknown, wrong or without effect, or the rules refuse the action",
    429: "Too many requests: wait for Retry-After seconds",
    431: "The headers are over 16 KB",
    500: "The server failed",
}
_ONLY_SOMETIMES = {404, 409}
_HEADERS = {
    401: {"WWW-Authenticate": {"required": True, "schema": {"type": "string"}}},
    429: {"Retry-After": {"required": True, "schema": {"type": "integer", "minimum": 0}}},
}
# An address outside these leads to no game, like any other that gets a 404.
_IN_PATHS: dict[str, dict[str, Any]] = {
    "game_id": {"minimum": 1, "maximum": MAX_ID},
    "tournament_id": {"minimum": 1, "maximum": MAX_ID},
    "player_id": {"minimum": 1, "maximum": MAX_ID},
    "invite": {"pattern": "^[A-Za-z0-9_-]{1,32}$"},
}


def gives(reply: type[Struct], *problems: int) -> dict[str, Any]:
    """An operation's `openapi_extra`. `problems` are those that not every operation can give."""
    responses = {200: _response("OK", reply)}
    for status in sorted(_PROBLEMS.keys() - _ONLY_SOMETIMES | {*problems}):
        responses[status] = _response(_PROBLEMS[status], replies.Problem)
        if status in _HEADERS:
            responses[status]["headers"] = _HEADERS[status]
    return {"responses": responses}


def _response(description: str, reply: type[Struct]) -> dict[str, Any]:
    schema = {"$ref": _REFERENCE.format(name=reply.__name__)}
    return {"description": description, "content": {"application/json": {"schema": schema}}}


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(**options)
        _roots, components = msgspec.json.schema_components(_REPLIES, ref_template=_REFERENCE)
        schema["components"]["schemas"].update(components)
        for operations in schema["paths"].values():
            for operation in operations.values():
                for parameter in operation["parameters"]:
                    parameter["schema"] |= _IN_PATHS.get(parameter["name"], {})
        return schema
