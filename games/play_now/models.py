from django.conf import settings
from django.db import models
from django.utils import timezone


class SpentTicket(models.Model):
    """A secret that a page promised and a game took. It has no key to a game, which may go."""

    commitment = models.CharField(max_length=64, primary_key=True)
    spent = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.commitment


class Difficulty(models.Model):
    """The level that a person last chose."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="difficulty"
    )
    level = models.CharField(max_length=10)

    def __str__(self) -> str:
        return self.level
