from django.conf import settings
from django.db import models

from games.core.models.game import Game
from games.core.models.seat import Seat


class NewTerms(models.Model):
    """The host has changed the terms since this seat's player last agreed to them."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="new_terms")
    agreed = models.JSONField()
    must_agree = models.BooleanField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.seat_id)


class Parting(models.Model):
    """Why somebody has lost their seat in a lobby, or their invitation to it."""

    class Why(models.TextChoices):
        LEFT = "left"
        REMOVED = "removed"
        WITHDRAWN = "withdrawn"

    game = models.ForeignKey(Game, models.CASCADE, related_name="partings", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="partings")
    why = models.CharField(max_length=10, choices=Why)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_parting_each")]

    def __str__(self) -> str:
        return f"{self.game_id}/{self.user_id}"
