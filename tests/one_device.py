"""People at one device."""

import random

from games.core import play
from games.core.models import Actor
from games.engine.actions import Sink
from games.engine.state import Step
from tests.accounts.factories import UserFactory
from tests.tables import start_game


def shared_game(*others, **fields):
    """Ada has the account and the first seat."""
    users = [UserFactory(username="Ada"), *UserFactory.create_batch(len(others))]
    game = start_game(users=users, seed=1, is_shared=True, **fields)
    for number, label in enumerate(others, start=2):
        game.seats.filter(number=number).update(user=None, label=label)
    return game


def play_on(game, until):
    """Play every seat at random until `until(state)`, and give that state."""
    rng = random.Random(1)
    with play.appending(game.pk) as log:
        while not until(state := log.now.state):
            log.append(state.seat, rng.choice(state.choices), Actor.PLAYER)
    game.refresh_from_db()
    return state


def about_to_keep_a_dolphin():
    """Ada's game, and her action. A bot plays next, and then Bo."""
    users = [UserFactory(username="Ada"), "easy", UserFactory()]
    game = start_game(users=users, seed=1, is_shared=True, options=["open_values"])
    game.seats.filter(number=3).update(user=None, label="Bo")

    def dolphins(state):
        sinkings = (action for action in state.choices if isinstance(action, Sink))
        return [action for action in sinkings if state.backs[action.target] == "dolphin"]

    state = play_on(
        game, lambda state: (state.seat, state.step) == (1, Step.SINK) and dolphins(state)
    )
    return game, str(dolphins(state)[0])
