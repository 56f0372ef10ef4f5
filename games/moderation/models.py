"""Players' reports, and the trail of what admins have done."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_REASON_LENGTH
from games.chat.models import ChatLine
from games.core.models.game import Game


class Deed(models.TextChoices):
    REVEAL = "reveal", _("looked at the secrets")
    PAUSE = "pause", _("paused the game")
    RESUME = "resume", _("resumed the game")
    EXTEND = "extend", _("extended a clock")
    REPLACE = "replace", _("replaced a player")
    VOID = "void", _("voided the game")
    HIDE = "hide", _("hid a chat line")
    SUSPEND = "suspend", _("suspended an account")
    REINSTATE = "reinstate", _("reinstated an account")
    ANSWER = "answer", _("answered a report")
    CANCEL = "cancel", _("cancelled a tournament")


TOLD_TO_PLAYERS = (Deed.REVEAL, Deed.PAUSE, Deed.RESUME, Deed.EXTEND, Deed.REPLACE, Deed.VOID)
"""The deeds whose reasons those at the table may read."""


class AuditEntry(models.Model):
    """One use of an admin's powers. Nothing changes or deletes one."""

    admin = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # Kept as it was, or an admin could cover their tracks by renaming or deleting their account.
    admin_name = models.CharField(_("admin"), max_length=150)
    deed = models.CharField(_("deed"), max_length=10, choices=Deed)
    game = models.ForeignKey(
        Game, models.SET_NULL, null=True, related_name="audit_entries", verbose_name=_("game")
    )
    person = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("person"),
    )
    detail = models.CharField(_("detail"), max_length=100, blank=True)
    reason = models.CharField(_("reason"), max_length=MAX_REASON_LENGTH, blank=True)
    created = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("audit entry")
        verbose_name_plural = _("audit trail")
        default_permissions = ["view"]
        permissions = [
            ("reveal_secrets", "Can look at a running game's secrets"),
            ("intervene", "Can pause, resume, extend a clock, replace a player and void a game"),
            ("hide_line", "Can hide a chat line"),
            ("suspend_account", "Can suspend and reinstate a player's account"),
        ]

    def __str__(self) -> str:
        return f"{self.admin_name} {self.get_deed_display()}"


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
