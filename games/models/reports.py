from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.chat import ChatLine
from games.models.game import Game

MAX_REPORT_LENGTH = 2000


class Topic(models.TextChoices):
    GAME = "game", _("a game")
    LINE = "line", _("a chat line")
    PERSON = "person", _("a person")


class Report(models.Model):
    """It outlives what it is about, and so every key may be empty."""

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="reports",
        verbose_name=_("reporter"),
    )
    topic = models.CharField(_("about"), max_length=6, choices=Topic)
    game = models.ForeignKey(
        Game, models.SET_NULL, null=True, related_name="reports", verbose_name=_("game")
    )
    seq = models.PositiveIntegerField(_("last action at the time"), null=True, blank=True)
    line = models.ForeignKey(
        ChatLine, models.SET_NULL, null=True, related_name="+", verbose_name=_("chat line")
    )
    person = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("person"),
    )
    text = models.TextField(_("what happened"), max_length=MAX_REPORT_LENGTH)
    created = models.DateTimeField(_("reported"), default=timezone.now)
    answer = models.TextField(_("answer"), max_length=MAX_REPORT_LENGTH, blank=True)
    answered = models.DateTimeField(_("answered"), null=True, blank=True)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ["view"]
        permissions = [("answer_report", "Can answer a report")]
        indexes = [models.Index(fields=["answered", "id"], name="report_queue")]

    def __str__(self) -> str:
        return _("Report %(number)s") % {"number": self.pk}
