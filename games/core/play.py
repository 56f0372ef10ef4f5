"""The one write path: every row of every log is appended through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import msgspec
from django.utils import timezone

from accounts.models import User
from games.core import bots_pace, prepared, snapshots, subscriptions
from games.core.announcing import announce_action
from games.core.locking import locked
from games.core.log import Log
from games.core.log import NotSeated as NotSeated
from games.core.log import Stale as Stale
from games.core.models import Actor, Game, Seat, Status
from games.core.schedules import wake_worker
from games.core.snapshots import Snapshot
from games.engine import actions, course
from games.engine.errors import BadNotation, _
from games.engine.notation import parse

_HALTED: dict[str | None, Status] = {course.STOPPED: Status.STOPPED, course.VOID: Status.VOID}
_select_seats = prepared.Select(lambda key: Seat.objects.filter(game=key).defer("joined"))


@contextmanager
def appending(game_id: int, *people: User | None) -> Iterator[Log]:
    """One transaction on a game's log. Nobody hears of it unless and until it commits."""
    with locked(game_id, *people) as game:
        if not game.started:
            raise NotSeated
        log = Log(game, _select_seats(game_id), snapshots.exactly(game))
        for subscriber in subscriptions.log_opened:
            subscriber(log)
        yield log
        if log.now is not log.before:
            _follow_up(log)


def submit(game_id: int, user: User, notation: str, seq: int, *further: str) -> Log:
    """A player's action, made while looking at row `seq`, and any that are to follow it at once.

    Raises `BadNotation`, `NotSeated`, `Stale` or a `Violation`, and then changes nothing.
    """
    made = [parse(text) for text in (notation, *further)]
    if any(isinstance(action, actions.Note) for action in made):
        raise BadNotation(_("Notes are written by the site, not by players"))
    with appending(game_id) as log:
        seat = log.seat_of(user)
        log.expect(seq, seat, made[0])
        for subscriber in subscriptions.player_moving:
            subscriber(log, seat)
        for action in made:
            decide(log, seat, action, Actor.PLAYER)
    return log


def decide(log: Log, seat: int, action: actions.Action, actor: Actor) -> None:
    """Append a player's or a bot's choice, but keep an `allow` back while a window is open.

    A quick answer would tell that the victim had nothing to think about.
    """
    game, now = log.game, log.now
    is_asked = now.clocks.window is not None and seat == now.state.seat and not now.course.halt
    if is_asked and isinstance(action, actions.Allow):
        game.allowed_after, game.bot_due = now.clocks.asked, None
        game.save(update_fields=["allowed_after", "bot_due"])
    else:
        log.append(seat, action, actor)


def deadline(log: Log) -> datetime | None:
    """A bot never runs out of time, but its defence window closes like anyone's."""
    clocks = log.now.clocks
    is_timed = clocks.window is not None or not log.seat(log.now.state.seat).bot
    return clocks.deadline if is_timed else None


def resign(game_id: int, user: User, holder: int | None = None) -> None:
    """Needs no seq: it means the same whatever the others have just done.

    A shared device must name its `holder`, or a repeat would resign the next seat too.
    """
    with appending(game_id) as log:
        seat = log.seat_of(user)
        if log.game.is_shared and seat != holder:
            raise NotSeated
        log.append(seat, actions.Resign(seat), Actor.PLAYER)


def begin(game: Game) -> None:
    """Deal and start. The game must be locked, and its seats numbered."""
    seats = list(game.seats.all())
    game.started, game.size = timezone.now(), len(seats)
    game.save(update_fields=["started", "size"])
    _follow_up(Log.dealt(game, seats))


def summary(snapshot: Snapshot) -> dict[str, Any]:
    """The fields of `Game` that follow from its log."""
    state, halt = snapshot.state, snapshot.course.halt
    return {
        "status": _HALTED.get(halt, Status.FINISHED if state.result else Status.RUNNING),
        "seq": snapshot.seq,
        "turn": state.turn,
        "to_act": None if state.result or halt else state.seat,
        "is_paused": halt == course.PAUSED and not state.result,
        "resigned": sorted(state.resigned),
        "result": state.result and msgspec.json.decode(msgspec.json.encode(state.result)),
    }


def _follow_up(log: Log) -> None:
    """All that new rows bring with them, in their own transaction."""
    for subscriber in subscriptions.rows_appended:
        subscriber(log)
    game, now = log.game, timezone.now()
    bot_due = bots_pace.due(log.now.course, log.seats, now)
    fields = summary(log.now) | {"updated": now, "bot_due": bot_due}
    fields |= {"deadline": deadline(log), "downtime": 0}
    fields["is_deserted"] = log.is_deserted and not log.now.clocks.covered
    # Only what differs, since each column that is named has its indexes written again.
    changed = [name for name, value in fields.items() if getattr(game, name) != value]
    for name in changed:
        setattr(game, name, fields[name])
    prepared.update(game, changed or ["updated"])
    # These wait for the commit, and then go ahead of whatever a subscriber announces.
    snapshots.remember(game, log.now)
    announce_action(game.pk, log.now.seq)
    if bot_due:
        wake_worker("bot_due")
    for subscriber in subscriptions.log_settled:
        subscriber(log)
