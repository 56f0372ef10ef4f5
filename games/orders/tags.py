"""A player's own orders, on the board page."""

from typing import Any

from django import template

from accounts.models import User
from games.core.models import Game
from games.engine.state import View
from games.orders import services as orders
from games.orders.views import forms_of

register = template.Library()

register.inclusion_tag("orders/parts.html", name="order_forms")(forms_of)


@register.inclusion_tag("orders/shortcuts.html")
def shortcuts(game: Game, user: User, view: View) -> dict[str, Any]:
    """The ways to a set-up plan."""
    can_plan = not view.turn and not game.is_over and view.viewer not in view.resigned
    return {
        "game": game,
        "can_plan": can_plan,
        "has_plan": can_plan and bool(orders.of(game, user).plan),
    }
