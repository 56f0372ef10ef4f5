"""A stored game that stands at a composed position, in place of a log that leads there."""

from msgspec.structs import replace

from games.core import play, snapshots
from games.core.cast import Cast
from games.engine.course import Course
from tests.engine.positions import survive
from tests.tables import player, start_game


def game_at(table, **fields):
    game = start_game(**fields)
    course, cast = Course(table.ruleset, table.state), Cast.of(table.state)
    composed = replace(snapshots.latest(game), course=course, cast=cast)
    # Not `keep`, which would prefer the real deal in a test that commits.
    snapshots._cache[game.pk, game.secret] = composed
    return game


def about_to_be_attacked(hand="cancel-shark", players=2, **fields):
    """After `attack`, the second seat is asked for a defence, and then has the next turn."""
    pieces = {"shark": "A4", "blue1": "A5", "blue2": "A9"}
    table = survive(players=players, roll="shark", hands={2: hand}, **pieces)
    return game_at(table, players=players, **fields)


def attack(game):
    return play.submit(game.pk, player(game, 1), "steer shark A4 A5", 0)
