"""A move from a board page, whichever way it arrives, and what to tell the player of it."""

from typing import NamedTuple

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.engine.errors import EngineError
from games.models import Game
from games.services import play, snapshots
from games.services.snapshots import Snapshot
from games.wording.errors import say

MAX_ROUTE = 3

_say_later = lazy(say, str)


class Answer(NamedTuple):
    now: Snapshot
    before: Snapshot | None = None
    """The game as the sender saw it, if that is at hand."""
    notice: StrOrPromise = ""
    """Put into words when it is read, in the reader's language."""


def attempt(game: Game, user: User, notation: str, seq: int) -> Answer:
    """Commas join the actions of a route. Raises `NotSeated`; any other failure is a notice."""
    first, *further = notation.split(",", MAX_ROUTE - 1)
    try:
        log = play.submit(game.pk, user, first, seq, *further)
    except play.Stale as stale:
        notice = _("The game had moved on, so that was not played. Here is the board now.")
        return Answer(stale.current, notice="" if stale.is_repeat else notice)
    except EngineError as error:
        game.refresh_from_db()
        now = snapshots.latest(game)
        return Answer(now, now if now.seq == seq else None, _say_later(error))
    return Answer(log.now, log.before)
