from django.db import models

from games.core.models import Game


class Glimpse(models.Model):
    """The public board as the latest decision began, so that a list replays no log to show it."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="glimpse")
    board = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.game_id)
