from typing import Any

from accounts.models import User
from games.core import subscriptions
from games.core.models import Game
from games.core.subscriptions import Section
from games.orders import standing_orders
from games.orders.models import Orders


def hand_over(guest: User, user: User) -> None:
    """The guest still has a seat at any table where the account has one too."""
    orders = guest.orders.exclude(game__in=guest.seats.values("game"))
    orders.exclude(game__in=user.orders.values("game")).update(user=user)


def withhold_plans(rows: list[dict[str, Any]]) -> None:
    """A plan names values, and an explorer placed by hand may have followed it."""
    games = Game.objects.filter(pk__in=[row["game"] for row in rows])
    closed = {game.pk for game in games if not (game.is_over or "open_values" in game.options)}
    for row in rows:
        if row["game"] in closed:
            del row["plan"]


subscriptions.rows_appended.append(standing_orders.carry_out)
subscriptions.guest_handed_over.append(hand_over)
subscriptions.exported["orders"] = Section(
    Orders, "user", "game plan defence defended notes tags", withhold_plans
)
