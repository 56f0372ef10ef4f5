"""A move from a board page, whichever way it arrives, and what to tell the player of it."""

from typing import NamedTuple

from django import forms
from django.utils.translation import gettext as _

from accounts.models import User
from games.core import play, snapshots
from games.core.models import Game
from games.core.models.action import MAX_SEQ
from games.core.snapshots import Snapshot
from games.engine.errors import EngineError
from games.wording.errors import say

MAX_ROUTE = 3


class Answer(NamedTuple):
    now: Snapshot
    before: Snapshot | None = None
    """The game as the sender saw it, if that is at hand."""
    banner: str = ""


def attempt(game: Game, user: User, notation: str, seq: int) -> Answer:
    """Commas join the actions of a route. Raises `NotSeated`; any other failure is a banner."""
    first, *further = notation.split(",", MAX_ROUTE - 1)
    try:
        log = play.submit(game.pk, user, first, seq, *further)
    except play.Stale as stale:
        banner = _("The game had moved on, so that was not played. Here is the board now.")
        return Answer(stale.current, banner="" if stale.is_repeat else banner)
    except EngineError as error:
        game.refresh_from_db()
        now = snapshots.latest(game)
        return Answer(now, now if now.seq == seq else None, say(error))
    return Answer(log.now, log.before)


class MoveForm(forms.Form):
    seq = forms.IntegerField(min_value=0, max_value=MAX_SEQ)
    action = forms.CharField(required=False)
