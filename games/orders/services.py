"""Keeps a player's plan, standing defence, notes and tags. standing_orders.py acts on them."""

from collections.abc import Sequence

from accounts.models import User
from games.core import play
from games.core.locking import locked, writing
from games.core.models import Game
from games.orders import plans, standing_orders
from games.orders.models import Orders


class OutOfDate(Exception):
    """The plan is not one wish for each piece that the seat has yet to place."""


def of(game: Game, user: User) -> Orders:
    return Orders.objects.filter(game=game, user=user).first() or Orders(game=game, user=user)


def set_plan(game_id: int, user: User, wishes: Sequence[plans.Wish]) -> None:
    """Play it from now on. Raises `NotSeated` or `OutOfDate`, and then changes nothing."""
    with play.appending(game_id, user) as log:
        left = plans.pieces_left(log.now.rules, log.now.view(log.seat_of(user)))
        if sorted(map(plans.piece_of, wishes)) != left:
            raise OutOfDate
        _keep(game_id, user, plan=[str(wish) for wish in plans.completed(wishes, wishes)])
        standing_orders.carry_out(log)


def drop_plan(game_id: int, user: User) -> None:
    # Under the game's lock, or a plan that is being played would be written back.
    with play.appending(game_id, user):
        _keep(game_id, user, plan=[])


def set_defence(game_id: int, user: User, defence: str, defended: Sequence[str]) -> None:
    _keep(game_id, user, defence=defence, defended=list(defended))


def set_notes(game_id: int, user: User, notes: str) -> None:
    _keep(game_id, user, notes=notes)


def set_tag(game_id: int, user: User, explorer: str, tag: str) -> None:
    """An empty tag takes the old one off."""
    with locked(game_id, user) as game:
        tags = of(game, user).tags | {explorer: tag}
        _keep(game_id, user, tags={name: text for name, text in tags.items() if text})


def _keep(game_id: int, user: User, **fields: object) -> None:
    with writing(user):
        Orders.objects.update_or_create(game_id=game_id, user=user, defaults=fields)
