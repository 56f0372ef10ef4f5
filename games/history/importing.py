"""Stores a record as a game for viewing. Its seats are only labels, so nobody can play on."""

import re
from itertools import pairwise
from typing import Any

import msgspec
from django.utils import timezone

from accounts import names
from accounts.models import User
from games.core import play, snapshots
from games.core.locking import locked, writing
from games.core.models import Action, Actor, Game, Seat, Status
from games.core.models.guard import log_unguarded
from games.core.snapshots import Snapshot
from games.engine import actions
from games.engine.errors import BadRecord, _
from games.engine.position import require
from games.engine.proof import proof_of
from games.engine.record import ORDER_DRAWN, Record, located
from games.engine.replay import IllegalAction, Replay
from games.engine.state import State
from games.search import services as search

MAX_ACTIONS = 5000
MAX_IMPORTS = 50
"""For one person."""


class TooManyImports(Exception):
    pass


def import_record(record: Record, owner: User | None) -> Game:
    """Raises `BadRecord` or `TooManyImports`, and then stores nothing."""
    _check(record)
    replay = Replay(record)
    _check_draw(record, replay)
    labels = record.names or [colours[0].title() for colours in replay.opening.state.colours]
    game = Game(
        name=", ".join(labels)[:60],
        ruleset=replay.ruleset.name,
        rules_version=replay.ruleset.version,
        options=sorted(set(record.options)),
        size=record.players,
        is_imported=True,
        is_order_drawn=ORDER_DRAWN in record.actions,
        host=owner,
        started=timezone.now(),
    )
    rows = _rows(game, record, replay)
    snapshot = snapshots.opening(game, rows[0])
    for row in rows[1:]:
        snapshot = snapshots.after(snapshot, row)
    for field, value in summary(snapshot).items():
        setattr(game, field, value)

    with writing(owner):
        if owner:
            _check_room(owner)
        game.save()
        Seat.objects.bulk_create(
            Seat(game=game, number=number, label=label, seed="")
            for number, label in enumerate(labels, start=1)
        )
        search.index(game.pk)
        for row in rows:
            row.game_id = game.pk
        Action.objects.bulk_create(rows)
    return game


def discard(game_id: int, owner: User) -> None:
    """Nobody played it here, so its log may go. Raises `Game.DoesNotExist` for any other game."""
    with locked(game_id) as game:
        if not game.is_imported or game.host_id != owner.pk:
            raise Game.DoesNotExist
        with log_unguarded():
            game.actions.all().delete()
        game.delete()


def summary(snapshot: Snapshot) -> dict[str, Any]:
    """A half-played record counts as stopped, which keeps it from bots, clocks and notices."""
    fields = play.summary(snapshot)
    if fields["status"] == Status.RUNNING:
        fields |= {"status": Status.STOPPED, "to_act": None, "is_paused": False}
    return fields


def _check(record: Record) -> None:
    """What the site asks of a record, beyond what `Replay` does."""
    require(
        record.position is None,
        _("This is a composed position. Only a game played from its set-up can be imported"),
    )
    is_short = len(record.actions) <= MAX_ACTIONS
    require(is_short, _("An imported game has at most {limit} actions"), limit=MAX_ACTIONS)
    with located("names"):
        fit = all(names.key(name) and len(name) <= names.MAX_LENGTH for name in record.names)
        require(fit, _("A name has 1 to {limit} characters"), limit=names.MAX_LENGTH)


def _check_draw(record: Record, replay: Replay) -> None:
    """Before the actions are played, since a changed tile or die makes later ones illegal."""
    if (claim := record.fairness) is None:
        return
    with located("fairness"):
        require(re.fullmatch("[0-9a-f]{64}", claim.secret), _("The secret is 64 hex digits"))
        require(len(claim.seeds) <= record.players, _("There are more seeds than seats"))
        proof = proof_of(record, replay.ruleset)
        if proof is None:
            raise BadRecord(_("There is no layout to check against the secret"))
    if fault := proof.fault:
        raise BadRecord(_("This record fails its own check of the draw. {cause}"), cause=fault)


def _check_room(owner: User) -> None:
    if Game.objects.filter(host=owner, is_imported=True).count() >= MAX_IMPORTS:
        raise TooManyImports


def _rows(game: Game, record: Record, replay: Replay) -> list[Action]:
    try:
        states = [moment.state for moment in replay.moments()]
    except IllegalAction as illegal:
        place = f"actions[{illegal.index}] ({record.actions[illegal.index]})"
        raise BadRecord("{place}: {cause}", place=place, cause=illegal.refusal) from None
    # A replay makes up the rolls that a file leaves out, and those are not the secret's.
    has_every_roll = states[-1].rolls <= len(record.dice)
    with located("dice"):
        require(has_every_roll or not record.fairness, _("There are fewer rolls than were played"))
    start = {
        "players": record.players,
        "options": game.options,
        "layout": {hex: f"{top} {states[0].backs[hex]}" for hex, top in states[0].tiles.items()},
        # The file's own word on its draw. This site's secret has no part in it.
        "fairness": msgspec.to_builtins(record.fairness),
    }
    rows = [Action(game=game, seq=0, actor=Actor.PLAYER, notation="start", outcome=start)]
    for action, (before, after) in zip(replay.actions, pairwise(states), strict=True):
        if str(action) == ORDER_DRAWN:
            continue  # The game keeps it, as one that was played here does.
        fallen = [replay.dice(index).face for index in range(before.rolls, after.rolls)]
        rows.append(
            Action(
                game=game,
                seq=len(rows),
                seat=_author(action, before),
                actor=Actor.PLAYER,
                notation=str(action),
                outcome={"dice": fallen} if fallen else {},
            )
        )
    previous = game.commitment
    for row in rows:
        row.hash = previous = row.chained_to(previous)
    return rows


def _author(action: actions.Action, before: State) -> int | None:
    """A record does not say who wrote a note."""
    if isinstance(action, actions.Note):
        return None
    return action.seat if isinstance(action, actions.Resign) else before.seat
