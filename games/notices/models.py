from urllib.parse import urlsplit

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.models.game import Game
from games.inbox.models import News

MAX_URL_LENGTH = 1000


class Kind(models.TextChoices):
    """What a person can choose to be sent. topics.py sorts their news into these."""

    TURN = "turn", _("My turn")
    REMINDER = "reminder", _("Reminder")
    INVITED = "invited", _("Invited")
    STARTED = "started", _("Game started")
    FINISHED = "finished", _("Game finished")
    VOTE = "vote", _("A vote")
    REPLACED = "replaced", _("A seat at stake")
    CLOCK = "clock", _("Time-outs and pauses")
    LOBBY = "lobby", _("Changes to a lobby")
    ADMIN = "admin", _("Word from an admin")
    TEST = "test", _("Test")


class Transport(models.TextChoices):
    MAIL = "mail", _("Mail")
    PUSH = "push", _("Push")
    DISCORD = "discord", _("Discord")
    SLACK = "slack", _("Slack")


WEBHOOKS = (Transport.DISCORD, Transport.SLACK)


def optional_kinds() -> list[str]:
    return [kind.value for kind in Kind if kind != Kind.TEST]


class Destination(models.Model):
    """One way to reach a person: their mail, a browser or a webhook, and what they want there."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="destinations")
    transport = models.CharField(_("sent by"), max_length=10, choices=Transport)
    kinds = models.JSONField(default=optional_kinds)
    # Whoever has it can post there, so no page shows it. Mail goes to the account's address.
    url = models.CharField(max_length=MAX_URL_LENGTH, blank=True, db_index=True)
    keys = models.JSONField(default=dict, help_text=_("What a browser's pushes are encrypted to."))
    # The key of a browser's session, or of each that may be its own until it has said which.
    sessions = models.JSONField(default=list)
    # What the other end has said of this address, to anybody's notice: come back later, or never.
    busy_until = models.DateTimeField(null=True)
    is_gone = models.BooleanField(default=False)
    created = models.DateTimeField(_("added"), default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "url"], name="one_destination_each")]

    def __str__(self) -> str:
        return f"{self.user_id}/{self.transport}"

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


class Recipient(models.Model):
    """What holds for all of one person's destinations."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    quiet_from = models.TimeField(_("from"), null=True, blank=True)
    quiet_until = models.TimeField(_("until"), null=True, blank=True)
    # Where they last found the site over a network, for links when it has no public address.
    site = models.CharField(max_length=300, blank=True)
    # The one in which they last read it, since a worker has no browser to ask.
    language = models.CharField(max_length=10, blank=True)

    def __str__(self) -> str:
        return str(self.user_id)

    @classmethod
    def of(cls, user: User) -> "Recipient":
        recipient = cls.objects.filter(user=user).first() or cls()
        recipient.user = user
        return recipient


class Notice(models.Model):
    """A row of the outbox. It waits while it has a `due`; then it was sent, or has failed."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    transport = models.CharField(_("sent by"), max_length=10, choices=Transport)
    # Unconstrained, or removing a destination could fail a move that is writing a notice for it.
    destination = models.ForeignKey(
        Destination,
        models.SET_NULL,
        null=True,
        related_name="notices",
        db_index=False,
        db_constraint=False,
    )
    # Tells one turn from another, so that the database refuses a second notice of the same one.
    occasion = models.CharField(max_length=20, blank=True)
    seq = models.PositiveIntegerField(default=0)
    # What it delivers. A turn, a reminder and a test are no news, and have none.
    news = models.ForeignKey(News, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(_("created"), default=timezone.now)
    due = models.DateTimeField(_("due"), null=True, db_index=True)
    # It has been put off, and no worker has it in hand, so it may safely be brought forward.
    is_held = models.BooleanField(default=False)
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    error = models.CharField(_("error"), max_length=200, blank=True)
    sent = models.DateTimeField(_("sent"), null=True)
    expires = models.DateTimeField(null=True, db_index=True)

    class Meta:
        verbose_name = _("notice")
        verbose_name_plural = _("notices")
        constraints = [
            models.UniqueConstraint(
                fields=["destination", "game", "kind", "occasion"], name="one_notice_an_occasion"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind}/{self.transport}"
