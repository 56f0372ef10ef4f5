import os
from datetime import timedelta

import msgspec
import pytest
import time_machine
from channels.db import database_sync_to_async
from django.utils import timezone

from accounts.allowances import Allowance, TooManyRequests
from games.core import worker
from games.core.refusals import Refused
from games.history import importing
from games.history.records import record_of
from games.review import background, services
from games.review.findings import Finding, review, weights_of
from games.review.jobs import Reviews
from games.review.models import MAX_FAILURES, Review
from tests.accounts.factories import UserFactory
from tests.history.games import imported
from tests.review.games import reviewed, short_game, work_once
from tests.tables import start_game
from tests.workers import eventually, running

pytestmark = pytest.mark.django_db


def stored(game):
    return msgspec.convert(Review.objects.get(game=game).findings, list[Finding])


@pytest.mark.django_db(transaction=True)
async def test_the_worker_makes_it_in_parts_in_a_process_that_it_then_ends():
    game = await database_sync_to_async(short_game)(turns=background.TURNS_AT_A_TIME + 1)
    await database_sync_to_async(services.ask)(game.pk, "ada")
    job = Reviews()
    async with running(worker.work([job])):
        done = await eventually(lambda: Review.objects.filter(due=None).first())
        await eventually(lambda: job.thinker._pool is None)
    whole = review(await database_sync_to_async(record_of)(game))
    assert msgspec.convert(done.findings, list[Finding]) == whole.findings
    assert (done.weights, done.is_done) == (weights_of("survive"), True)


def test_its_process_gives_way_to_the_bots_once(monkeypatch):
    steps = []
    monkeypatch.setattr(os, "nice", steps.append)
    record = record_of(short_game(turns=1))
    background.next_part(record, 0)
    background.next_part(record, 1)
    assert steps == [background.BELOW_THE_BOTS]


def test_after_a_killed_worker_another_goes_on_from_the_last_part_and_a_late_one_is_ignored():
    game = short_game()
    services.ask(game.pk, "ada")
    work_once(game, 2)
    killed = services.SCHEDULE.take(game.pk)
    task = services.task_of(killed)
    with time_machine.travel(timezone.now() + services.SCHEDULE.lease + timedelta(seconds=1)):
        [(pk, due)] = services.SCHEDULE.upcoming(5)
        assert (pk, due < timezone.now(), len(stored(game))) == (game.pk, True, 2)
        work_once(game)
    services.store(killed, task.review, review(task.record, 2, 1))
    assert stored(game) == review(task.record).findings


def test_parts_made_with_other_weights_are_not_mixed_and_an_old_review_can_be_made_again():
    game = short_game()
    services.ask(game.pk, "ada")
    work_once(game, 2)
    Review.objects.update(weights="older")
    work_once(game, 2)
    assert stored(game) == []
    work_once(game)
    services.ask(game.pk, "ada")
    assert Review.objects.get().is_done
    Review.objects.update(weights="older")
    services.ask(game.pk, "ada")
    assert Review.objects.get().due


def test_one_that_keeps_failing_is_given_up_until_it_is_asked_for_again():
    game = short_game(turns=1)
    services.ask(game.pk, "ada")
    for _ in range(MAX_FAILURES):
        assert Review.objects.get().due
        services.fail(services.SCHEDULE.take(game.pk), Review.objects.get())
    assert Review.objects.get().has_failed
    assert not services.SCHEDULE.upcoming(5)
    services.ask(game.pk, "ada")
    assert not Review.objects.get().has_failed


def test_floods_are_limited_for_each_person_and_for_the_site(monkeypatch):
    monkeypatch.setattr(services, "ASKED", Allowance("reviews", 1, 3600))
    monkeypatch.setattr(services, "MOST_WAITING", 2)
    one, two, three = (imported("escape-won-by-resignation").pk for _ in range(3))
    services.ask(one, "ada")
    services.ask(one, "ada")
    with pytest.raises(TooManyRequests):
        services.ask(two, "ada")
    services.ask(two, "bo")
    with pytest.raises(Refused):
        services.ask(three, "cy")


def test_a_running_game_is_refused_and_a_deleted_one_takes_its_review_along():
    with pytest.raises(Refused):
        services.ask(start_game().pk, "ada")
    game = reviewed(imported("survive-half-played", owner := UserFactory()))
    importing.discard(game.pk, owner)
    assert not Review.objects.exists()
