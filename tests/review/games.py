"""Games that are over, and their reviews."""

from django.utils import timezone

from games.core import play
from games.review import services
from games.review.findings import review
from games.review.models import Review
from tests.tables import play_until, player, start_game


def short_game(turns=6, **fields):
    """Played at random, until the second seat resigns."""
    game = start_game(seed=1, **fields)
    play_until(game, lambda state: state.turn > turns)
    play.resign(game.pk, player(game, 2))
    game.refresh_from_db()
    return game


def work_once(game, count=None):
    """As the worker does, but in this process."""
    claim = services.SCHEDULE.take(game.pk)
    task = services.task_of(claim)
    services.store(claim, task.review, review(task.record, len(task.review.findings), count))


def reviewed(game):
    Review(game=game, due=timezone.now()).save()
    work_once(game)
    return game
