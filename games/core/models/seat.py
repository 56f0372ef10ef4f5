import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.bot_names import bot_name
from games.core.models.game import Game

BOT_NAMES = {
    "random": _("Random bot"),
    "easy": _("Easy bot"),
    "normal": _("Normal bot"),
    "hard": _("Hard bot"),
    "expert": _("Expert bot"),
}


class SeedOrigin(models.TextChoices):
    """Each is named by all that the fairness page may say of such a seed."""

    ANSWER = "answer", _("A browser sent it from a page that showed this commitment.")
    PLAYER = "player", _("The player sent it. There is no record that they saw this commitment.")
    SITE = "site", _("Nobody sent one for this seat, so it follows from the secret.")
    UNKNOWN = "", _("There is no record of who made it, or of whether they saw the commitment.")


def new_seed() -> str:
    return secrets.token_hex(16)


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", verbose_name=_("game"))
    number = models.PositiveSmallIntegerField(
        _("number"), null=True, blank=True, help_text=_("Drawn when the game starts.")
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="seats",
        verbose_name=_("player"),
    )
    bot = models.CharField(_("bot"), max_length=10, choices=BOT_NAMES, blank=True)
    label = models.CharField(
        _("label"),
        max_length=24,
        blank=True,
        help_text=_("Names a player who has no account here."),
    )
    seed = models.CharField(
        _("seed"), max_length=32, default=new_seed, help_text=_("This seat's share in the draw.")
    )
    seed_origin = models.CharField(
        max_length=6, choices=SeedOrigin, default=SeedOrigin.UNKNOWN, editable=False
    )
    joined = models.DateTimeField(_("joined"), default=timezone.now)

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["number", "id"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_to_a_number"),
            models.UniqueConstraint(fields=["game", "user"], name="one_seat_to_a_user"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.label:
            return self.label
        if self.user:
            return self.user.display_name
        if self.bot:
            # Until the seats are drawn, a bot is known by its level alone.
            return bot_name(self.bot, self.number) if self.number else str(BOT_NAMES[self.bot])
        return gettext("Former player")
