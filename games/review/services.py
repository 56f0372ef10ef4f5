"""Asking for a review, and storing it part by part as a worker makes it."""

from datetime import timedelta
from typing import NamedTuple

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.allowances import Allowance
from games.core.locking import locked
from games.core.refusals import Refused
from games.core.schedules import Claim, Schedule, wake_worker
from games.engine.record import Record
from games.history.records import record_of
from games.review.findings import Part, weights_of
from games.review.models import MAX_FAILURES, Review

SCHEDULE = Schedule(Review, "due", lease=timedelta(seconds=60))
ASKED = Allowance("reviews", most=20, seconds=60 * 60)
MOST_WAITING = 50
"""On the whole site."""
RETRY_AFTER = timedelta(seconds=5)


class Task(NamedTuple):
    review: Review
    record: Record


def ask(game_id: int, asker: object) -> None:
    """Asking for one that is up to date, or on its way, costs nothing and changes nothing."""
    with locked(game_id) as game:
        if not game.is_over:
            raise Refused(_("This game is not over yet."))
        old = Review.objects.defer("findings").filter(game=game).first()
        if old and (old.due or (old.is_done and old.weights == weights_of(game.ruleset))):
            return
        if Review.objects.filter(due__isnull=False).count() >= MOST_WAITING:
            raise Refused(_("Many games are waiting for the coach. Try again in a few minutes."))
        ASKED.spend(asker)
        Review(game=game, due=timezone.now()).save()
        wake_worker()


def task_of(claim: Claim) -> Task | None:
    review = Review.objects.select_related("game").filter(pk=claim.pk, due=claim.until).first()
    return Task(review, record_of(review.game)) if review else None


def store(claim: Claim, review: Review, part: Part) -> None:
    """What is left goes to the back of the queue, so that a long game holds up no other."""
    findings = review.findings + msgspec.to_builtins(part.findings)
    if review.findings and part.weights != review.weights:
        findings = []  # The site was upgraded halfway.
    due = timezone.now() if len(findings) < part.turns else None
    progress = {"weights": part.weights, "turns": part.turns, "findings": findings, "failures": 0}
    SCHEDULE.release(claim, due, **progress)


def fail(claim: Claim, review: Review) -> None:
    failures = review.failures + 1
    due = timezone.now() + RETRY_AFTER if failures < MAX_FAILURES else None
    SCHEDULE.release(claim, due, failures=failures)
