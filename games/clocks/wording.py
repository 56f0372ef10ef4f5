"""A table's pace and house rules, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.models import Game, Pace
from games.core.models.game import OnTimeout
from games.core.timekeeping import DEFENCE_WINDOW
from games.engine.state import Step


def pace_of(game: Game) -> str:
    if game.is_imported:
        return _("Imported")
    if game.is_shared:
        return _("On one device")
    if game.pace == Pace.LIVE:
        clock = {"minutes": game.minutes, "seconds": game.increment}
        return _("Live, %(minutes)d min + %(seconds)d s a turn") % clock
    if game.pace == Pace.DAYS:
        return ngettext("%d day a turn", "%d days a turn", game.days) % game.days
    return _("No clock")


def terms_of(game: Game) -> list[tuple[str, str]]:
    """Each thing that the host chose, under its heading."""
    terms = [(_("Pace"), pace_of(game))]
    if game.pace != Pace.NONE:
        terms.append((_("When time runs out"), str(OnTimeout(game.on_timeout).label)))
    if Step.DEFEND in game.rules.steps:
        terms.append((_("Defences"), _defences(game)))
    if game.allows_bot_accounts:
        terms.append((_("Rated"), _("The result counts towards ratings. Bot accounts may play.")))
    elif game.is_rated:
        terms.append((_("Rated"), _("The result counts towards ratings. No bots.")))
    if game.allows_spectators:
        terms.append((_("Spectators"), _("Anyone who is signed in may watch.")))
    return terms


def _defences(game: Game) -> str:
    if game.pace == Pace.LIVE:
        return _("A victim has %d seconds to answer, off the clock") % DEFENCE_WINDOW
    if game.asks_defences:
        return _("The victim is asked each time")
    return _("Answered at once by the victim’s standing order")
