"""What the API sends. All that it says of a board is made from one seat's view and events."""

import functools
import operator
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from django.http import HttpResponse
from msgspec import Meta, Struct

from accounts.models import User
from games.core import due, snapshots
from games.core.access import Visit
from games.core.models import Game, Pace, Seat, Status
from games.core.models.game import OnTimeout
from games.core.snapshots import Snapshot
from games.engine import events, state
from games.lobby import terms
from games.lobby.setups import DAYS, INCREMENTS, MINUTES, Setup, setup_of

if TYPE_CHECKING:
    AnyEvent = events.Event
else:
    # Spelt out, so that the schema lists each kind.
    AnyEvent = functools.reduce(operator.or_, events.Event.__subclasses__())


class Account(Struct):
    id: int
    name: str
    is_bot: bool
    """It has declared that a program plays for it."""


class Player(Struct):
    seat: int | None
    """Seats are drawn when the game starts."""
    name: str
    """For showing. That of any kind of bot says that it is one."""
    account: Account | None
    """None for the site's own bots, guests, deleted accounts and players who share a device."""
    bot: str | None
    must_agree: bool
    """The host has changed the terms, and the game waits for this player to agree."""


class Settings(Struct):
    """What is chosen for a game and for a tournament alike."""

    name: str
    ruleset: str
    options: list[str]
    size: int
    is_public: bool
    pace: Pace
    minutes: Annotated[int, Meta(ge=MINUTES[0], le=MINUTES[-1])]
    increment: Annotated[int, Meta(ge=INCREMENTS[0], le=INCREMENTS[-1])]
    days: Annotated[int, Meta(ge=DAYS[0], le=DAYS[-1])]
    on_timeout: OnTimeout
    asks_defences: bool
    allows_spectators: bool
    is_rated: bool
    allows_bot_accounts: bool


class Summary(Settings):
    """A game, without its board."""

    id: int
    rules_version: int
    allows_guests: bool
    is_shared: bool
    terms: str
    """A fingerprint of the settings, to send back when you join or agree."""
    status: Status
    is_paused: bool
    deadline: datetime | None
    """When the pending decision times out."""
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
    may_undo: bool
    """Whether you may send the action `undo`, which `legal` never lists."""
    halt: str | None
    """`pause`, `stop` or `void` while nobody may play."""
    is_over: bool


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


def settings_in(setup: Setup, **instead: object) -> dict[str, Any]:
    """The fields of `Settings`."""
    return {name: getattr(setup, name) for name in Settings.__struct_fields__} | instead


def summary(game: Game, user: User) -> Summary:
    seats = game.seats.all()
    mine = next((seat for seat in seats if seat.user_id == user.pk), None)
    return Summary(
        **settings_in(setup_of(game), options=sorted(game.options)),
        id=game.pk,
        rules_version=game.rules_version,
        allows_guests=game.allows_guests,
        is_shared=game.is_shared,
        terms=terms.fingerprint(game),
        status=Status(game.status),
        is_paused=game.is_paused,
        deadline=due.deadline_of(game),
        players=[_player(game, seat) for seat in seats],
        my_seat=mine.number if mine else None,
        to_act=game.to_act,
        seq=game.seq,
        updated=game.updated,
        result=game.result,
        invite=game.invite if mine and game.status == Status.LOBBY else None,
        commitment=game.commitment,
        secret=game.published_secret,
    )


def _player(game: Game, seat: Seat) -> Player:
    must_agree = not game.started and terms.must_agree(seat)
    own = account(seat.user) if seat.user and not seat.user.is_guest and not seat.label else None
    return Player(seat.number, seat.name, own, seat.bot or None, must_agree)


def account(user: User) -> Account:
    return Account(user.pk, user.username, user.is_bot)


def board(visit: Visit, snapshot: Snapshot) -> Board:
    viewer, course = _viewer(visit, snapshot), snapshot.course
    view = snapshot.view(viewer)
    seen = state.recast(view, SeatView, legal=tuple(map(str, view.legal)))
    return Board(snapshot.seq, seen, course.may_undo(viewer), course.halt, course.is_over)


def update(visit: Visit, snapshot: Snapshot, since: int) -> Update:
    entries = [
        Entry(entry.seq, entry.seat, entry.events)
        for entry in snapshots.entries(visit.game, _viewer(visit, snapshot), since)
        # The game may have moved on since the snapshot was taken.
        if entry.seq <= snapshot.seq
    ]
    return Update(**msgspec.structs.asdict(board(visit, snapshot)), entries=entries)


def _viewer(visit: Visit, snapshot: Snapshot) -> int | None:
    """The host of a shared device plays every seat but the bots', each when it is to act."""
    if not (visit.game.is_shared and visit.is_seated):
        return visit.viewer
    people = {seat.number for seat in visit.seats if not seat.bot}
    return snapshot.state.seat if snapshot.state.seat in people else None


def encode(reply: Struct) -> bytes:
    """Sets and mappings are sorted, so that their order can tell nothing."""
    plain = msgspec.to_builtins(reply, str_keys=True, order="deterministic")
    return msgspec.json.encode(plain)


def respond(reply: Struct, status: int = 200) -> HttpResponse:
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(encode(reply), "application/json", status, headers=headers)
