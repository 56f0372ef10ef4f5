"""Several workers, and several taps, at one moment."""

from functools import partial

import pytest

from games.core.models import Game, Seat
from games.matchmaking import pool, searches, tables
from games.matchmaking.models import Match
from games.privacy import departure
from tests.matchmaking.seeking import seek, tables_of_people
from tests.races import at_once

pytestmark = pytest.mark.django_db(transaction=True)
ROUNDS = 4


def without_errors(*calls):
    assert [outcome for outcome in at_once(*calls) if isinstance(outcome, Exception)] == []


def looking_at(user):
    return partial(searches.look, searches.SCHEDULE.take(pool.search_of(user).pk))


def found(count):
    people = [seek(pace="live") for _ in range(count)]
    assert tables.gather(list(pool.waiting().filter(user__in=people)))
    return people


def test_workers_that_look_at_once_seat_nobody_twice():
    for _ in range(ROUNDS):
        without_errors(*map(looking_at, [seek(size=2) for _ in range(4)]))
    seated = list(Seat.objects.values_list("user", flat=True))
    assert len(seated) == len(set(seated)) >= 2 * ROUNDS


def test_the_last_two_answers_start_one_game():
    for _ in range(ROUNDS):
        people = found(2)
        without_errors(*(partial(searches.say_there, user) for user in people * 2))
        assert tables_of_people().count(set(people)) == 1


def test_filling_up_twice_while_the_worker_looks_makes_one_game():
    for _ in range(ROUNDS):
        ada, _bo = seek(), seek()
        fill = partial(searches.fill_up, ada, "easy")
        without_errors(fill, fill, looking_at(ada))
        assert ada.seats.count() == 1


def test_an_account_deleted_as_its_game_starts_leaves_no_seat_unplayed():
    for _ in range(ROUNDS):
        ada, bo = found(2)
        searches.say_there(bo)
        at_once(
            partial(searches.say_there, ada), partial(departure.delete_account, bo, by_admin=False)
        )
        for match in Match.objects.all():
            tables.settle(match.pk)
        assert Game.objects.filter(seats__user=ada) or pool.waiting().filter(user=ada)
    assert not Seat.objects.filter(user=None, bot="")
