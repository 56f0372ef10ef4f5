import secrets
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import chance, rulesets
from games.engine.ruleset import Ruleset


class Status(models.TextChoices):
    LOBBY = "lobby", _("waiting for players")
    RUNNING = "running", _("running")
    FINISHED = "finished", _("finished")
    STOPPED = "stopped", _("stopped")
    VOID = "void", _("void")
    CANCELLED = "cancelled", _("cancelled")


OVER = (Status.FINISHED, Status.STOPPED, Status.VOID)


class Pace(models.TextChoices):
    LIVE = "live", _("live")
    DAYS = "days", _("over days")
    NONE = "none", _("no clock")


class OnTimeout(models.TextChoices):
    WAIT = "wait", _("The table waits")
    TURN = "turn", _("A bot plays that turn")
    SEAT = "seat", _("A bot plays that turn, and takes the seat the second time in a row")


def new_secret() -> str:
    return secrets.token_hex(32)


def new_invite() -> str:
    return secrets.token_urlsafe(16)


class Game(models.Model):
    """A table from its lobby to its end. Once it starts, its log of actions is the truth."""

    name = models.CharField(_("name"), max_length=60)
    ruleset = models.CharField(_("game"), max_length=20)
    rules_version = models.PositiveSmallIntegerField(_("rules version"))
    options = models.JSONField(_("options"), default=list, blank=True)
    size = models.PositiveSmallIntegerField(_("seats"))
    is_public = models.BooleanField(_("public"), default=False)
    pace = models.CharField(_("pace"), max_length=4, choices=Pace, default=Pace.NONE)
    minutes = models.PositiveSmallIntegerField(_("minutes on a live clock"), default=15)
    increment = models.PositiveSmallIntegerField(_("seconds added each turn"), default=30)
    days = models.PositiveSmallIntegerField(_("days a turn"), default=3)
    on_timeout = models.CharField(
        _("on a time-out"), max_length=4, choices=OnTimeout, default=OnTimeout.WAIT
    )
    asks_defences = models.BooleanField(_("asks for each defence"), default=False)
    allows_spectators = models.BooleanField(_("allows spectators"), default=False)
    is_rated = models.BooleanField(_("rated"), default=False)
    allows_guests = models.BooleanField(_("its link seats guests"), default=False)
    allows_bot_accounts = models.BooleanField(_("rated with bot accounts"), default=False)
    is_imported = models.BooleanField(_("imported"), default=False)
    is_shared = models.BooleanField(_("played on one device"), default=False)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("host"),
    )
    invite = models.CharField(max_length=32, unique=True, default=new_invite, editable=False)
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    # Made ahead, so that the page with the Rematch button can commit to it.
    rematch_secret = models.CharField(max_length=64, default=new_secret, editable=False)
    # Whether the order of play follows from the secret and the seeds, as the tiles and dice do.
    is_order_drawn = models.BooleanField(default=False, editable=False)
    # It began in the middle of another game, whose moves are its first rows. See copying.py.
    is_played_on = models.BooleanField(default=False, editable=False)
    created = models.DateTimeField(_("created"), default=timezone.now)
    started = models.DateTimeField(_("started"), null=True, blank=True)

    # A summary of the log, so that lists never replay one.
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.LOBBY)
    seq = models.PositiveIntegerField(_("last action"), default=0)
    turn = models.PositiveIntegerField(_("turn"), default=0)
    to_act = models.PositiveSmallIntegerField(_("seat to act"), null=True, blank=True)
    is_paused = models.BooleanField(_("paused"), default=False)
    # Show it through `due.deadline_of`, which adds downtime that no worker has settled yet.
    deadline = models.DateTimeField(_("deadline"), null=True, blank=True)
    resigned = models.JSONField(_("seats that resigned"), default=list, blank=True)
    result = models.JSONField(_("result"), null=True, blank=True)
    updated = models.DateTimeField(_("last change"), default=timezone.now)

    # When a worker should take up the pending decision. Empty unless that is a bot's.
    bot_due = models.DateTimeField(null=True, editable=False)
    # Bots have every seat for good, so nobody is waiting for them.
    is_deserted = models.BooleanField(default=False, editable=False)
    # Seconds for which the site was down since the last row. The next append notes them.
    downtime = models.PositiveIntegerField(default=0, editable=False)
    # The next three follow from the log too, and games/clocks/review.py keeps them.
    is_held = models.BooleanField(_("paused by an admin"), default=False, editable=False)
    # For each open vote, the seats that have not answered.
    wanted_votes = models.JSONField(null=True, editable=False)
    # How much each seat's player has been told of their absence.
    absences_told = models.JSONField(null=True, editable=False)
    # No later than the next time that somebody must be told of an absence.
    review_due = models.DateTimeField(null=True, editable=False)
    # Secret: the victim has allowed the attack that this row brought. See `play.decide`.
    allowed_after = models.PositiveIntegerField(null=True, editable=False)

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = [
            models.Index(fields=["status", "-updated"], name="game_by_status"),
            models.Index(fields=["-created", "-id"], name="game_by_age"),
            models.Index(fields=["status", "-created", "-id"], name="game_by_status_and_age"),
            models.Index(fields=["ruleset", "-created", "-id"], name="game_by_ruleset_and_age"),
            models.Index(fields=["name"], name="game_by_name"),
            models.Index(
                fields=["status", "-updated"],
                condition=models.Q(is_public=True, allows_spectators=True),
                name="game_watchable",
            ),
            models.Index(
                fields=["bot_due"],
                condition=models.Q(bot_due__isnull=False),
                name="game_by_bot_due",
            ),
            models.Index(
                fields=["deadline"],
                condition=models.Q(deadline__isnull=False),
                name="game_by_deadline",
            ),
            models.Index(
                fields=["review_due"],
                condition=models.Q(review_due__isnull=False),
                name="game_by_review_due",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("games:table" if self.started else "games:lobby", args=[self.pk])

    @property
    def rules(self) -> Ruleset[Any]:
        return rulesets.named(self.ruleset, self.rules_version)

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    @property
    def commitment(self) -> str:
        return chance.commitment(self.secret)

    @property
    def published_secret(self) -> str | None:
        """The secret, once it can give nothing away."""
        return self.secret if self.is_over else None
