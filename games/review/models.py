from django.db import models

from games.core.models import Game

MAX_FAILURES = 3


class Review(models.Model):
    """It follows from the game's log and the weights, so it can be thrown away."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    # Empty once it is done, or has been given up.
    due = models.DateTimeField(null=True, db_index=True)
    weights = models.CharField(max_length=12, blank=True)
    turns = models.PositiveIntegerField(default=0)
    findings = models.JSONField(default=list)
    # In a row.
    failures = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.game_id)

    @property
    def has_failed(self) -> bool:
        return self.failures >= MAX_FAILURES

    @property
    def is_done(self) -> bool:
        return self.due is None and not self.has_failed
