"""Lobbies for tests, opened and filled through the real services."""

from games.lobby import services as lobby
from games.lobby.setups import Setup
from tests.accounts.factories import UserFactory


def table_setup(**changes):
    return Setup(**{"name": "Friday", "ruleset": "survive", "size": 4} | changes)


def open_lobby(host=None, others=(), **changes):
    game = lobby.create(host or UserFactory(), table_setup(**changes))
    for user in others:
        lobby.join(game.pk, user, invite=game.invite)
    return game
