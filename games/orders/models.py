from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.core.models.game import Game

MAX_NOTES = 4000
MAX_TAG = 3


class Defence(models.TextChoices):
    ALWAYS = "always", _("Always")
    NEVER = "never", _("Never")
    ONLY = "only", _("Only for these explorers")


class Orders(models.Model):
    """What one person keeps privately at one game. Whoever takes over their seat gets none."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="orders")
    # Notations not yet played. A played one is deleted, or its owner could look the value up.
    plan = models.JSONField(_("set-up plan"), default=list, blank=True)
    defence = models.CharField(_("defend"), max_length=6, choices=Defence, default=Defence.ALWAYS)
    defended = models.JSONField(_("explorers to defend"), default=list, blank=True)
    notes = models.TextField(_("notes"), max_length=MAX_NOTES, blank=True)
    tags = models.JSONField(_("tags"), default=dict, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = _("orders")
        constraints = [
            models.UniqueConstraint(fields=["game", "user"], name="one_set_of_orders_to_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.game_id}/{self.user_id}"
