from django import template

from games.core import snapshots
from games.core.access import Visit
from games.engine.state import View
from games.screen.recap import Recap, recap_of

register = template.Library()


@register.simple_tag
def recap(visit: Visit, view: View) -> Recap | None:
    seat = visit.viewer
    if not seat or not view.turn or seat in view.resigned or visit.game.is_over:
        return None
    return recap_of(visit.game, snapshots.latest(visit.game), seat, visit.roster)
