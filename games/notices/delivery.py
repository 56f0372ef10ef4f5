"""Takes a notice from the outbox to its destination, and writes down how that went."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import User
from games.core.locking import writing
from games.core.schedules import Claim, Schedule
from games.notices import timing, wording
from games.notices.models import Destination, Kind, Notice, Recipient, Transport
from games.notices.transports import discord, mail, push, slack
from games.notices.transports.failures import Busy, Failure, Gone, Passing
from games.notices.transports.message import Message

SCHEDULE = Schedule(Notice, "due", lease=timedelta(minutes=5))
EXPIRY = Schedule(Notice, "expires", lease=timedelta(minutes=5))
BACK_OFF = [timedelta(minutes=minutes) for minutes in (1, 5, 30, 120, 360, 720)]
KEPT = timedelta(days=30)

SENDERS: dict[str, Callable[[Destination, Message], None]] = {
    Transport.MAIL: mail.send,
    Transport.PUSH: push.send,
    Transport.DISCORD: discord.send,
    Transport.SLACK: slack.send,
}
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Parcel:
    notice: Notice
    destination: Destination
    message: Message
    language: str


def prepare(claim: Claim) -> Parcel | None:
    """None if there is nothing to send now: the notice was then put off, or dropped."""
    claimed = Notice.objects.filter(pk=claim.pk, due=claim.until)
    notice = claimed.select_related("user", "game", "news", "destination__user").first()
    if notice is None:
        return None
    try:
        recipient = Recipient.of(notice.user)
        time = timing.when(notice, recipient)
        if time is None or notice.destination is None:
            with writing():
                claimed.delete()
        elif time > timezone.now():
            SCHEDULE.release(claim, time, is_held=True)
        else:
            if notice.is_held and not _take_in_hand(claimed):
                return None
            language = recipient.language or settings.LANGUAGE_CODE
            with translation.override(language):
                message = wording.compose(notice, recipient)
            return Parcel(notice, notice.destination, message, language)
    except Exception:
        _failed(notice, _our_fault(notice))
    return None


def deliver(parcel: Parcel) -> None:
    """Blocks for as long as the other end takes, within the transport's time limit."""
    notice = parcel.notice
    if not connection.in_atomic_block:
        # A slow server must not keep a connection from the pool.
        connection.close()
    try:
        with translation.override(parcel.language):
            if parcel.destination.is_gone:
                raise Gone
            SENDERS[notice.transport](parcel.destination, parcel.message)
    except Failure as failure:
        _heed(parcel.destination, failure)
        _failed(notice, failure)
    except Exception:
        _failed(notice, _our_fault(notice))
    else:
        now = timezone.now()
        _attempted(notice, sent=now, error="", due=None, expires=now + KEPT)


def recent(user: User, most: int) -> list[Notice]:
    """Those that were tried, and tests. The rest may yet be dropped."""
    shown = user.notices.filter(Q(attempts__gt=0) | Q(kind=Kind.TEST))
    return list(shown.select_related("game").order_by("-pk")[:most])


def prune(claim: Claim) -> None:
    """The claimed notice, and all others that have been kept long enough."""
    with writing():
        Notice.objects.filter(pk=claim.pk).delete()
        Notice.objects.filter(expires__lte=timezone.now()).delete()


def _take_in_hand(claimed: QuerySet[Notice]) -> bool:
    """False if it was brought forward meanwhile, and so is anybody's to claim again."""
    with writing():
        return bool(claimed.update(is_held=False))


def _our_fault(notice: Notice) -> Passing:
    logger.exception("Notice %s, of game %s, could not be made", notice.pk, notice.game_id)
    return Passing(_("Something went wrong on this site."))


def _heed(destination: Destination, failure: Failure) -> None:
    """Friends may share a webhook. Each learns that it is gone from a notice of their own."""
    same_address = Destination.objects.filter(transport=destination.transport, url=destination.url)
    if isinstance(failure, Busy):
        with writing():
            same_address.update(busy_until=failure.until)
    elif isinstance(failure, Gone):
        with writing():
            if not destination.is_gone:
                same_address.update(is_gone=True)
            same_address.filter(pk=destination.pk).delete()


def _failed(notice: Notice, failure: Failure) -> None:
    now, error = timezone.now(), str(failure)
    if isinstance(failure, Passing) and notice.attempts < len(BACK_OFF):
        due = now + BACK_OFF[notice.attempts]
        asked = failure.until if isinstance(failure, Busy) else due
        _attempted(notice, error=error, due=max(due, asked))
    else:
        _attempted(notice, error=error, due=None, expires=now + KEPT)


def _attempted(notice: Notice, **outcome: object) -> None:
    with writing():
        Notice.objects.filter(pk=notice.pk).update(attempts=notice.attempts + 1, **outcome)
