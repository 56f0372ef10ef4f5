"""Games for tests, started and played through the real services."""

import random

import factory

from games import bots
from games.core import play, snapshots
from games.core.locking import locked
from games.core.models import Actor, Game, Seat
from tests.accounts.factories import UserFactory


class GameFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Game

    name = factory.Sequence(lambda n: f"Table {n}")
    ruleset = "survive"
    rules_version = 1
    size = 2


def start_game(players=2, users=None, seed=None, **fields):
    """A game at its first decision. Equal seeds give equal tiles and dice.

    Among `users`, in seat order, a string is a bot of that level.
    """
    users = users or UserFactory.create_batch(players)
    if seed is not None:
        fields.setdefault("secret", f"{seed:064x}")
        fields.setdefault("rematch_secret", f"{seed:f>64x}")
    host = next((user for user in users if not isinstance(user, str)), None)
    game = GameFactory(size=len(users), host=host, **fields)
    for number, user in enumerate(users, start=1):
        sitter = {"bot": user} if isinstance(user, str) else {"user": user}
        Seat.objects.create(game=game, number=number, seed=f"{number:032x}", **sitter)
    with locked(game.pk) as game:
        play.begin(game)
    return game


def player(game, seat):
    return game.seats.get(number=seat).user


def state_of(game):
    game.refresh_from_db()
    return snapshots.latest(game).state


def act(game, *notations):
    """Each action is made by whoever is to act."""
    for notation in notations:
        game.refresh_from_db()
        play.submit(game.pk, player(game, game.to_act), notation, game.seq)
    game.refresh_from_db()


def make_any_move(game):
    act(game, str(state_of(game).choices[0]))


def play_until(game, stop=lambda state: False, seed=0):
    """Play at random until `stop(state)` or the end, and give that state."""
    rng = random.Random(seed)
    users = {seat.number: seat.user for seat in game.seats.select_related("user")}
    game.refresh_from_db()
    now = snapshots.latest(game)
    while not now.state.result and not stop(now.state):
        action = rng.choice(now.state.choices)
        now = play.submit(game.pk, users[now.state.seat], str(action), now.seq).now
        # A test that never commits would otherwise replay the whole log for each action.
        snapshots.keep(game, now)
    game.refresh_from_db()
    return now.state


def play_as_bots(game, stop, level):
    """As `play_until`, but with some sense."""
    rng = random.Random(0)
    with play.appending(game.pk) as log:
        while not ((state := log.now.state).result or stop(state)):
            view, memory = log.now.view(state.seat), game.rules.memory(state, state.seat)
            log.append(state.seat, bots.choose(level, game.rules, view, memory, rng), Actor.PLAYER)
    game.refresh_from_db()


def rated_game(*users, **fields):
    """The first wins, because the others resign."""
    game = start_game(users=users, **{"is_rated": True} | fields)
    for user in reversed(users[1:]):
        play.resign(game.pk, user)
    return game
