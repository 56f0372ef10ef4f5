from django.conf import settings
from django.db import models
from django.utils import timezone

from games.core.models import Game, Pace


class Match(models.Model):
    """People who have been found for a live game, and are being asked whether they are there."""

    people = models.PositiveSmallIntegerField()
    # The levels of the bots that fill its other seats.
    bots = models.JSONField(default=list)
    ends = models.DateTimeField()
    due = models.DateTimeField(null=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.pk)


class Search(models.Model):
    """What one person wants to play. Whoever changes it holds that person's lock."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    ruleset = models.CharField(max_length=20)
    pace = models.CharField(max_length=4, choices=Pace)
    # Empty for any number of players.
    size = models.PositiveSmallIntegerField(null=True)
    is_rated = models.BooleanField(default=False)
    takes_bots = models.BooleanField(default=False)
    allows_bot_accounts = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    ends = models.DateTimeField()
    due = models.DateTimeField(null=True, db_index=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="searches")
    is_there = models.BooleanField(default=False)
    # Kept for a while, so that a page which was waiting can go to it.
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.user_id}: {self.ruleset}, {self.pace}"


class TableAlert(models.Model):
    """Somebody would like to hear when there is a chance of such a game."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    ruleset = models.CharField(max_length=20)
    pace = models.CharField(max_length=4, choices=Pace)
    # What was there before this is no news to them.
    since = models.DateTimeField(default=timezone.now)
    last_told = models.DateTimeField(null=True)
    ends = models.DateTimeField()
    due = models.DateTimeField(null=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.user_id}: {self.ruleset}, {self.pace}"
