"""Time and absence: whether the site was up, who is away, and who sits in for them."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.models.seat import Seat


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Outage(models.Model):
    """A gap between two heartbeats."""

    began = models.DateTimeField()
    ended = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.began.isoformat()}/{self.ended.isoformat()}"


class Vacation(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="vacations")
    starts = models.DateTimeField(_("starts"))
    ends = models.DateTimeField(_("ends"))
    # Its start and its end are noted in the player's games one by one, by rising id.
    telling_due = models.DateTimeField(null=True, editable=False, db_index=True)
    last_told = models.PositiveBigIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("vacation")
        verbose_name_plural = _("vacations")

    def __str__(self) -> str:
        return f"{self.starts:%Y-%m-%d}/{self.ends:%Y-%m-%d}"


class SuspendedPlayer(models.Model):
    """Bots are being put in this person's seats, game by game, by rising id."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    due = models.DateTimeField(null=True, db_index=True)
    last_done = models.PositiveBigIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.user_id)


class LinkEnd(models.TextChoices):
    """Each is named by what its holder is told."""

    USED = "used", _("This link has been used, and the seat is taken.")
    WITHDRAWN = "withdrawn", _("Whoever made this link has withdrawn it.")
    RETURNED = "returned", _("The seat’s own player has been heard from, and keeps it.")
    FILLED = "filled", _("The seat has changed hands since this link was made.")
    EXPIRED = "expired", _("This link has run out. Whoever sent it can make a new one.")
    OVER = "over", _("The game is over.")
    RESIGNED = "resigned", _("The seat’s player has resigned.")
    SENDER_LEFT = "left", _("Whoever made this link no longer plays in the game.")


class SubstituteLink(models.Model):
    """Offers a seat in a running game to whoever holds it."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="substitute_links")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    created = models.DateTimeField(default=timezone.now)
    # A link that has ended is kept, so that whoever follows it can be told why.
    end = models.CharField(max_length=10, choices=LinkEnd, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["seat", "by"], condition=models.Q(end=""), name="one_open_link_to_a_sender"
            )
        ]

    def __str__(self) -> str:
        return f"{self.seat_id} by {self.by_id}"

    def get_absolute_url(self) -> str:
        return reverse("games:substitute", args=[self.token])
