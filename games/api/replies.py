"""What the API sends. All that it says of a board is made from one seat's view and events."""

import functools
import operator
from datetime import datetime
from typing import TYPE_CHECKING

import msgspec
from django.http import HttpResponse
from msgspec import Struct

from accounts.models import User
from games.engine import events, state
from games.models import Game, Status
from games.services import snapshots
from games.services.snapshots import Snapshot

if TYPE_CHECKING:
    AnyEvent = events.Event
else:
    # Spelt out, so that the schema lists each kind.
    AnyEvent = functools.reduce(operator.or_, events.Event.__subclasses__())


class Player(Struct):
    seat: int | None
    """Seats are drawn when the game starts."""
    name: str
    bot: str | None


class Summary(Struct):
    """A game, without its board."""

    id: int
    name: str
    ruleset: str
    options: list[str]
    size: int
    is_public: bool
    status: Status
    players: list[Player]
    my_seat: int | None
    to_act: int | None
    seq: int
    updated: datetime
    result: state.Result | None
    invite: str | None
    """Only for those who sit in its lobby."""
    commitment: str
    secret: str | None
    """Only once the game is over."""


class Listing(Struct):
    games: list[Summary]
    next_before: int | None


class SeatView(state.View, frozen=True, kw_only=True):
    """What your seat may know. `legal` is in notation, and empty unless the decision is yours."""

    legal: tuple[str, ...]  # type: ignore[assignment]


class Entry(Struct):
    """What one action brought about."""

    seq: int
    seat: int | None
    events: tuple[AnyEvent, ...]


class Board(Struct):
    """The game after action number `seq`."""

    seq: int
    view: SeatView


class Update(Board):
    """The game after action number `seq`, and how it got there."""

    entries: list[Entry]


class Problem(Struct, omit_defaults=True):
    """`code` is stable. `message` is for people."""

    code: str
    message: str
    seq: int | None = None
    repeat: bool | None = None
    rule: str | None = None
    fields: dict[str, list[str]] | None = None


def summary(game: Game, user: User) -> Summary:
    seats = game.seats.all()
    mine = next((seat for seat in seats if seat.user_id == user.pk), None)
    return Summary(
        id=game.pk,
        name=game.name,
        ruleset=game.ruleset,
        options=sorted(game.options),
        size=game.size,
        is_public=game.is_public,
        status=Status(game.status),
        players=[Player(seat.number, seat.name, seat.bot or None) for seat in seats],
        my_seat=mine.number if mine else None,
        to_act=game.to_act,
        seq=game.seq,
        updated=game.updated,
        result=game.result,
        invite=game.invite if mine and game.status == Status.LOBBY else None,
        commitment=game.commitment,
        secret=game.published_secret,
    )


def board(snapshot: Snapshot, viewer: int | None) -> Board:
    view = snapshot.view(viewer)
    return Board(snapshot.seq, state.recast(view, SeatView, legal=tuple(map(str, view.legal))))


def update(game: Game, snapshot: Snapshot, viewer: int | None, since: int) -> Update:
    entries = [
        Entry(entry.seq, entry.seat, entry.events)
        for entry in snapshots.entries(game, viewer, since)
        # The game may have moved on since the snapshot was taken.
        if entry.seq <= snapshot.seq
    ]
    return Update(snapshot.seq, board(snapshot, viewer).view, entries)


def encode(reply: Struct) -> bytes:
    """Sets and mappings are sorted, so that their order can tell nothing."""
    plain = msgspec.to_builtins(reply, str_keys=True, order="deterministic")
    return msgspec.json.encode(plain)


def respond(reply: Struct, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(encode(reply), "application/json", status, headers=headers)
