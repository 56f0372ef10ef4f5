"""Runs in the server's own `manage.py shell`: deals games, and scripts their moves."""

import json
import random
import uuid
from pathlib import Path

from django.db import transaction

from accounts.models import User
from games.core import play, snapshots
from games.core.log import chance_of
from games.core.models import Actor
from games.engine.notation import parse
from tests.accounts.sessions import session_of
from tests.tables import start_game


def script(game):
    """A whole game of random legal actions, as (seat from 0, notation)."""
    rng, dice = random.Random(game.secret), chance_of(game, game.seats.all()).roll
    state, moves = snapshots.latest(game).state, []
    while not state.result:
        action = rng.choice(state.choices)
        moves.append((state.seat - 1, str(action)))
        state, _ = game.rules.apply(state, state.seat, action, dice)
    return moves


@transaction.atomic
def stage_one(seed, moves_left):
    users = [User.objects.create_user(uuid.uuid4().hex[:20]) for _ in range(4)]
    # Defences are asked, so that every row of the log is a move by the client.
    game = start_game(users=users, seed=seed, asks_defences=True)
    moves = script(game)
    played = 0 if moves_left is None else len(moves) - moves_left
    with play.appending(game.pk) as log:
        for seat, notation in moves[:played]:
            log.append(seat + 1, parse(notation), Actor.PLAYER)
    sessions = [session_of(user) for user in users]
    return {"id": game.pk, "seq": played, "sessions": sessions, "moves": moves[played:]}


def stage(count, moves_left, file):
    Path(file).write_text(json.dumps([stage_one(seed, moves_left) for seed in range(count)]))
