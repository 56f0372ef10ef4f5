from datetime import datetime, timedelta
from enum import StrEnum, auto

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.core.models.game import Game

KEPT = timedelta(days=180)


class Kind(StrEnum):
    """wording.py has a sentence for each, and notices/topics.py says which are sent out.

    A feature whose news is not about a game adds kinds of its own to `wording.worders`.
    """

    # At a table
    STARTED = auto()
    FINISHED = auto()
    STOPPED = auto()
    VOID = auto()
    RESIGNED = auto()
    VOTE_OPENED = auto()
    VOTE_CLOSED = auto()
    PAUSED = auto()
    RESUMED = auto()
    TIMED_OUT = auto()
    EXTENDED = auto()
    VACATION_BEGAN = auto()
    VACATION_ENDED = auto()
    REVEALED = auto()
    # About a seat
    ABSENCE_WARNING = auto()
    ABSENT = auto()
    OTHER_ABSENT = auto()
    BOT_IN_MY_SEAT = auto()
    BOT_IN_A_SEAT = auto()
    SEAT_LOST = auto()
    SEAT_GIVEN = auto()
    SUBSTITUTE = auto()
    RETURNED = auto()
    # In a lobby
    INVITED = auto()
    REMATCH = auto()
    INVITATION_DECLINED = auto()
    INVITATION_WITHDRAWN = auto()
    JOINED = auto()
    LEFT = auto()
    READY = auto()
    REMOVED = auto()
    HOSTING = auto()
    TERMS_CHANGED = auto()
    ASKED_AGAIN = auto()
    CANCELLED = auto()
    MISSED = auto()
    # About an account
    REPORT_ANSWERED = auto()
    LINE_HIDDEN = auto()
    SUSPENDED = auto()
    REINSTATED = auto()


def expiry() -> datetime:
    return timezone.now() + KEPT


class News(models.Model):
    """One thing that happened to one person. It is worded when it is read, in their language."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="news", db_index=False
    )
    kind = models.CharField(max_length=30)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    seq = models.PositiveIntegerField(default=0)
    # The name and the page of what it is about, if that is not a game.
    title = models.CharField(max_length=60, blank=True)
    path = models.CharField(max_length=100, blank=True)
    # Whom it is from or about. A key, so that a name follows its account and goes with it.
    person = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    details = models.JSONField(default=dict)
    # The words of whoever decided it, such as an admin.
    reason = models.TextField(blank=True)
    is_read = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField(default=expiry, db_index=True)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["user", "-id"], name="news_by_age"),
            models.Index(fields=["user"], condition=models.Q(is_read=False), name="news_unread"),
        ]

    def __str__(self) -> str:
        return f"{self.user_id}/{self.kind}"
