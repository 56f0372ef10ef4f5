from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.models.game import Game

MAX_LINE_LENGTH = 500


class ChatLine(models.Model):
    """Not part of the log: it changes nothing in the game, and a moderator may hide it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="chat")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="chat_lines"
    )
    text = models.CharField(_("text"), max_length=MAX_LINE_LENGTH)
    created = models.DateTimeField(_("time"), default=timezone.now)
    is_hidden = models.BooleanField(_("hidden"), default=False)

    class Meta:
        verbose_name = _("chat line")
        verbose_name_plural = _("chat lines")

    def __str__(self) -> str:
        return self.text


class ChatReader(models.Model):
    """How far one person has read a table's chat, and whether they want it at all."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    last_read = models.PositiveBigIntegerField(default=0)
    is_muted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_reader_each")]

    def __str__(self) -> str:
        return f"{self.game_id}/{self.user_id}"
