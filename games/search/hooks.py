from collections.abc import Set

from django.db.models.signals import post_save

from games.core import subscriptions
from games.core.models import Game, Seat
from games.search import services


def game_saved(instance: Game, update_fields: Set[str] | None, **signal: object) -> None:
    if update_fields is None or "name" in update_fields:
        services.index(instance.pk)


def seat_saved(instance: Seat, update_fields: Set[str] | None, **signal: object) -> None:
    if instance.label and (update_fields is None or "label" in update_fields):
        services.index(instance.game_id)


post_save.connect(game_saved, sender=Game)
post_save.connect(seat_saved, sender=Seat)
# After `lobby`, which takes a deleted account's name off its tables.
subscriptions.person_leaving.append(lambda game, user: services.index(game.pk))
