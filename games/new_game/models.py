from django.conf import settings
from django.db import models

from games.core.models import Game


class LastTable(models.Model):
    """The lobby that somebody last opened from New game. Later edits to it are remembered too."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.user_id}/{self.game_id}"
