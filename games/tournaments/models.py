from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.models.game import Game, Pace, new_invite, new_secret
from games.lobby.setups import Setup
from games.tournaments.scoring import Played


class Stage(models.TextChoices):
    OPEN = "open", _("Open for entries")
    RUNNING = "running", _("Under way")
    FINISHED = "finished", _("Finished")
    CANCELLED = "cancelled", _("Cancelled")


UNFINISHED = (Stage.OPEN, Stage.RUNNING)


class Tournament(models.Model):
    name = models.CharField(_("name"), max_length=60)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="organised",
        verbose_name=_("organiser"),
    )
    is_public = models.BooleanField(_("public"), default=False)
    # The rest of the `Setup` that all its tables have.
    table = models.JSONField()
    round_count = models.PositiveSmallIntegerField(_("rounds"))
    has_final = models.BooleanField(_("final table"), default=False)
    round_minutes = models.PositiveIntegerField(_("minutes for a round"))
    is_automatic = models.BooleanField(_("rounds begin by themselves"), default=True)
    allows_late_entries = models.BooleanField(_("allows late entries"), default=True)
    starts = models.DateTimeField(_("starts"), null=True)
    invite = models.CharField(max_length=32, default=new_invite, editable=False)
    # Secret, or a player could try out what withdrawing or blocking would do to the next pairing.
    seed = models.CharField(max_length=64, default=new_secret, editable=False)

    status = models.CharField(_("status"), max_length=10, choices=Stage, default=Stage.OPEN)
    created = models.DateTimeField(_("created"), default=timezone.now)
    check_in_opened = models.DateTimeField(null=True)
    # Set while the next round waits for the organiser.
    break_began = models.DateTimeField(null=True)
    ended = models.DateTimeField(_("ended"), null=True)
    # Rises with every change, so that work done outside the lock can tell that it is stale.
    revision = models.PositiveIntegerField(default=0)
    due = models.DateTimeField(null=True, db_index=True)

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        default_permissions = ()
        indexes = [models.Index(fields=["status", "-id"], name="tournament_by_status")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("games:tournament", args=[self.pk])

    @cached_property
    def setup(self) -> Setup:
        own = {"name": self.name, "is_public": self.is_public}
        return Setup(**self.table | own | {"options": tuple(self.table["options"])})

    @property
    def is_live(self) -> bool:
        return self.setup.pace == Pace.LIVE

    @property
    def is_checking_in(self) -> bool:
        return self.status == Stage.OPEN and self.check_in_opened is not None

    @property
    def round_length(self) -> timedelta:
        return timedelta(minutes=self.round_minutes)

    @property
    def break_ends(self) -> datetime | None:
        """When the next round stops waiting for the organiser."""
        return self.break_began and self.break_began + self.round_length


class Part(models.TextChoices):
    ENTERED = "entered", _("entered")
    WITHDRAWN = "withdrawn", _("withdrew")
    ABSENT = "absent", _("did not come")
    REMOVED = "removed", _("removed")


class Entrant(models.Model):
    """Rounds and tables name these by id, so none is deleted once its tournament has started."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="entries"
    )
    part = models.CharField(max_length=10, choices=Part, default=Part.ENTERED)
    is_checked_in = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="one_entry_each")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return str(self.user) if self.user else gettext("Former player")


class Round(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="rounds", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    is_final = models.BooleanField(default=False)
    # Entrants who have no table: with a win's points, and with none.
    byes = models.JSONField(default=list)
    sitting_out = models.JSONField(default=list)
    began = models.DateTimeField(default=timezone.now)
    # Its length with any extensions, which only time with the site up counts towards.
    minutes = models.PositiveIntegerField()
    ends = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_round_to_a_number")
        ]

    def __str__(self) -> str:
        if self.is_final:
            return gettext("Final table")
        return gettext("Round %(number)d") % {"number": self.number}


class Ending(models.TextChoices):
    PLAYED = "played", _("Played out")
    STOPPED = "stopped", _("Stopped, and scored as it stood")
    VOID = "void", _("Void")
    CORRECTED = "corrected", _("Corrected by the organiser")


class RoundTable(models.Model):
    """Its lists are in the order of play."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField()
    entrants = models.JSONField()
    # Empty until the table has been started.
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="round_table")
    # These are empty until its game is over.
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    scores = models.JSONField(default=list)
    places = models.JSONField(default=list)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_table_to_a_number")
        ]

    def __str__(self) -> str:
        return gettext("Table %(number)d") % {"number": self.number}

    @property
    def played(self) -> Played:
        return Played(self.entrants, self.places, is_void=self.ending == Ending.VOID)


class Happening(StrEnum):
    """Each is also a kind of news in the inbox."""

    CHANGED = "tournament_changed"
    CHECK_IN = "tournament_check_in"
    PAIRED = "tournament_paired"
    BREAK = "tournament_break"
    EXTENDED = "tournament_extended"
    CORRECTED = "tournament_corrected"
    VOIDED = "tournament_voided"
    REMOVED = "tournament_removed"
    FINISHED = "tournament_finished"
    CANCELLED = "tournament_cancelled"


class TournamentEvent(models.Model):
    """A line of a tournament's record, which all can read and a worker carries to their inboxes."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="events")
    kind = models.CharField(max_length=30)
    entrant = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="+")
    details = models.JSONField(default=dict)
    reason = models.TextField(blank=True)
    by_organiser = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    # The id of the last entrant who has been told. Empty once all have.
    told_up_to = models.PositiveBigIntegerField(null=True, default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.tournament_id}/{self.kind}"
