"""Games to look back at."""

from games.core import play
from games.core.models import Actor
from games.engine.actions import Note
from games.engine.record import read_record
from games.history import importing
from tests.engine.records import ROOT
from tests.tables import act, play_until, player, start_game

RECORDS = ROOT / "tests/fixtures/records"


def imported(name, owner=None):
    return importing.import_record(read_record((RECORDS / f"{name}.json").read_bytes()), owner)


def eventful_game(**fields):
    """Two turns, then an undo and a pause. It is still running."""
    game = start_game(seed=1, **fields)
    state = play_until(game, lambda state: state.turn == 3)
    act(game, str(state.choices[0]), "undo")
    with play.appending(game.pk) as log:
        log.append(None, Note("pause"), Actor.ADMIN)
        log.append(1, Note("resume"), Actor.PLAYER)
    game.refresh_from_db()
    return game


def finish(game):
    play.resign(game.pk, player(game, 2))
    game.refresh_from_db()
    return game
