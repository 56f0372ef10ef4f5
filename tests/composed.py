"""A stored game that stands at a composed position, in place of a log that leads there."""

from msgspec.structs import replace

from games.engine.course import Course
from games.services import snapshots
from tests.tables import start_game


def game_at(table, **fields):
    game = start_game(**fields)
    snapshots.keep(game, replace(snapshots.latest(game), course=Course(table.ruleset, table.state)))
    return game
