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


class Heartbeat(models.Model):
    """One row: when a worker last found the site up, and when a web process last said it was."""

    at = models.DateTimeField()
    served = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.at.isoformat()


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


class SubstituteLink(models.Model):
    """Offers a seat in a running game to whoever holds it."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="substitute_links")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "by"], name="one_link_to_a_sender")]

    def __str__(self) -> str:
        return f"{self.seat_id} by {self.by_id}"

    def get_absolute_url(self) -> str:
        return reverse("games:substitute", args=[self.token])
