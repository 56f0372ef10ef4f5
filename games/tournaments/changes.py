"""The one way to change a tournament. Its lock comes after those of people and games."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.core.locking import writing
from games.core.schedules import Schedule, wake_worker
from games.lobby.changes import announce_to
from games.tournaments.models import Happening, Stage, Tournament

SCHEDULE = Schedule(Tournament, "due", lease=timedelta(seconds=30))


@contextmanager
def holding(tournament_id: int, *people: User | None) -> Iterator[Tournament]:
    """`writing`, while nobody else can change this tournament. Raises `Tournament.DoesNotExist`."""
    with writing(*people):
        yield Tournament.objects.select_for_update(no_key=True).get(pk=tournament_id)


@contextmanager
def changing(tournament_id: int, *people: User | None) -> Iterator[Tournament]:
    """`holding`, after which it is saved, its open pages are told, and a worker looks at it."""
    with holding(tournament_id, *people) as tournament:
        yield tournament
        save(tournament)


def save(tournament: Tournament) -> None:
    tournament.revision += 1
    tournament.due = timezone.now()
    tournament.save()
    announce(tournament)
    wake_worker()


def announce(tournament: Tournament) -> None:
    announce_to([group_of(tournament.pk)])


def group_of(tournament_id: int) -> str:
    return f"tournament.{tournament_id}"


def end(tournament: Tournament, stage: Stage, **event: object) -> None:
    tournament.status, tournament.ended, tournament.break_began = stage, timezone.now(), None
    kind = Happening.FINISHED if stage == Stage.FINISHED else Happening.CANCELLED
    tournament.events.create(kind=kind, **event)
