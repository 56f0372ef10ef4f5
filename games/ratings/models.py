from django.conf import settings
from django.db import models

from games.core.models.game import Game

# OpenSkill's own starting point.
FIRST_MU = 25.0
FIRST_SIGMA = FIRST_MU / 3


class Ladder(models.Model):
    """One for each ruleset. Whoever changes that ruleset's ratings locks it first."""

    ruleset = models.CharField(max_length=20, primary_key=True)
    last_order = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.ruleset


class Rating(models.Model):
    """It outlives its account, nameless, so that other people's can still be worked out again."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="ratings"
    )
    ruleset = models.CharField(max_length=20)
    mu = models.FloatField(default=FIRST_MU)
    sigma = models.FloatField(default=FIRST_SIGMA)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "ruleset"], name="one_rating_each")]

    def __str__(self) -> str:
        return f"{self.ruleset}: {self.points}"

    @property
    def points(self) -> int:
        return points(self.mu, self.sigma)


class RatedSeat(models.Model):
    """Who began a rated game in a seat. The rest is filled in when the game finishes."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="rated_seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="seats")
    # Where the game comes among its ruleset's rated games.
    order = models.PositiveIntegerField(null=True, db_index=True)
    place = models.PositiveSmallIntegerField(null=True)
    # Bars any gain. It is stored like the place, so that a void reworks each game by the rule that
    # rated it: a game that was rated without this bar has it off for every seat.
    has_left = models.BooleanField(default=False)
    mu_before = models.FloatField(default=FIRST_MU)
    sigma_before = models.FloatField(default=FIRST_SIGMA)
    change = models.SmallIntegerField(null=True)
    # The key of the season in which the game finished.
    season = models.CharField(max_length=7, blank=True, default="")
    # Set while a void has changed the rating that this game began from.
    rework_due = models.DateTimeField(null=True, editable=False, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_rated_seat")]

    def __str__(self) -> str:
        return f"{self.game_id}/{self.number}"


class SeasonScore(models.Model):
    """One player's rated games of one ruleset in one season, added up."""

    rating = models.ForeignKey(Rating, models.CASCADE, related_name="seasons", db_index=False)
    # The rating's own, repeated so that one index gives a season's table.
    ruleset = models.CharField(max_length=20)
    season = models.CharField(max_length=7)
    points = models.IntegerField(default=0)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["rating", "season"], name="one_score_each")]
        indexes = [models.Index(fields=["ruleset", "season", "-points", "id"], name="season_table")]

    def __str__(self) -> str:
        return f"{self.ruleset} {self.season}: {self.points}"


def points(mu: float, sigma: float) -> int:
    """The number that is shown: a skill that the player almost surely has, from 1000 at first."""
    return round(1000 + 40 * (mu - 3 * sigma))
