import hashlib
import json
from datetime import UTC

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.models.game import Game

MAX_SEQ = 2**31 - 2
"""The most that a request may name, so that the row after it still fits its column."""

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


class Actor(models.TextChoices):
    PLAYER = "player", _("player")
    BOT = "bot", _("bot")
    STANDING_ORDER = "order", _("standing order")
    CLOCK = "clock", _("clock")
    ADMIN = "admin", _("admin")
    COPY = "copy", _("copied from another game")


class Action(models.Model):
    """One row of a game's log. The database refuses to change or delete one: see guard.py."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="actions", db_index=False)
    seq = models.PositiveIntegerField(_("number"))
    # A number, not a key: deleting an account or changing a player touches no row.
    seat = models.PositiveSmallIntegerField(_("seat"), null=True, blank=True)
    actor = models.CharField(_("made by"), max_length=10, choices=Actor)
    notation = models.CharField(_("action"), max_length=80)
    outcome = models.JSONField(
        _("outcome"), default=dict, blank=True, help_text=_("What chance gave: tiles or dice.")
    )
    created = models.DateTimeField(_("time"), default=timezone.now)
    hash = models.CharField(_("hash"), max_length=64)

    class Meta:
        verbose_name = _("action")
        verbose_name_plural = _("actions")
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_action_to_a_seq")]

    def __str__(self) -> str:
        # Not the notation, which can hold a secret.
        return f"{self.game_id}/{self.seq}"

    def chained_to(self, previous_hash: str) -> str:
        """The hash that this row has after that one. Row 0 follows the game's commitment."""
        time = self.created.astimezone(UTC).isoformat(timespec="microseconds")
        row = [previous_hash, self.seq, self.seat, self.actor, self.notation, self.outcome, time]
        return hashlib.sha256(_canonical(row).encode()).hexdigest()
