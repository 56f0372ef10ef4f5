"""A worker that is killed, and workers and requests that run at once."""

from contextlib import contextmanager, suppress
from itertools import count
from unittest.mock import patch

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.core.models import Game
from games.inbox.models import News
from games.tournaments import changes, entries, news, organising, rounds, tables
from games.tournaments.models import Round
from tests.accounts.factories import UserFactory
from tests.races import at_once
from tests.tournaments import clubs
from tests.tournaments.clubs import sheet, sitters, started, table, wait, work


class Killed(BaseException):
    pass


@contextmanager
def dying_at(last):
    """As that statement which writes is about to run."""
    writes = count(1)

    def run(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and next(writes) == last:
            raise Killed
        return execute(sql, *rest)

    with connection.execute_wrapper(run):
        yield


def test_a_worker_killed_at_any_write_loses_nothing_and_does_nothing_twice(traveller, monkeypatch):
    monkeypatch.setattr(news, "TOLD_AT_A_TIME", 2)
    tournament = started(5, size=2, options=("two_colours",))
    organising.extend(tournament.pk, tournament.organiser, 5, "Why not")
    for one in sheet(tournament).unfinished:
        clubs.win(one)
    seatings = set()
    for last in count(1):
        with transaction.atomic():
            was_killed = True
            with suppress(Killed), dying_at(last):
                work()
                was_killed = False
            wait(traveller, seconds=changes.SCHEDULE.lease.seconds)
            seatings.add(str([sitters(one) for one in sheet(tournament).unfinished]))
            assert (Round.objects.count(), Game.objects.filter(status="running").count()) == (2, 2)
            assert Game.objects.count() == 4
            told = News.objects.filter(game=None).values_list("kind", flat=True)
            assert (
                sorted(told)
                == ["tournament_bye"] * 2 + ["tournament_extended"] * 5 + ["tournament_paired"] * 2
            )
            transaction.set_rollback(True)
        if not was_killed:
            break
    assert last > 20
    assert len(seatings) == 1


@pytest.mark.django_db
def test_somebody_who_enters_while_a_round_is_being_paired_is_in_it():
    tournament, late = started(4), [UserFactory()]
    clubs.win(table(tournament))
    pair, newcomer = rounds.pair, late[0]

    def interrupted(*arguments, **keywords):
        while late:
            entries.join(tournament.pk, late.pop(), tournament.invite)
        return pair(*arguments, **keywords)

    with patch.object(rounds, "pair", interrupted):
        work()
    assert newcomer in clubs.playing(tournament)


@pytest.mark.django_db
def test_a_bot_sits_in_for_somebody_who_leaves_between_the_pairing_and_the_deal():
    tournament = clubs.opened(4)
    with patch.object(tables, "start"):
        organising.start(tournament.pk, tournament.organiser)
    entries.leave(tournament.pk, sheet(tournament).entrants[table(tournament).entrants[2]].user)
    work()
    assert [seat.bot for seat in table(tournament).game.seats.all()] == ["", "", "normal", ""]


@pytest.mark.django_db(transaction=True)
def test_several_workers_at_once_make_one_round_and_tell_each_player_once():
    tournament = started(12, size=3)
    organising.extend(tournament.pk, tournament.organiser, 5, "Why not")
    at_once(*(lambda one=one: clubs.win(one) for one in sheet(tournament).unfinished))
    at_once(*[lambda: rounds.go_on(tournament.pk)] * 3, *[lambda: news.spread(tournament)] * 2)
    assert (Round.objects.count(), Game.objects.count()) == (2, 8)
    assert len(clubs.playing(tournament)) == 12
    assert News.objects.filter(kind="tournament_extended").count() == 12


@pytest.mark.django_db(transaction=True)
def test_no_transaction_grows_with_the_field():
    def longest(players):
        tournament = clubs.opened(players)
        with CaptureQueriesContext(connection) as queries:
            organising.start(tournament.pk, tournament.organiser)
            organising.cancel(tournament.pk, tournament.organiser, "Rain")
            work()
        verbs = " ".join(query["sql"].split()[0] for query in queries)
        return max(len(after.split("COMMIT")[0].split()) for after in verbs.split("BEGIN")[1:])

    assert 10 < longest(48) <= longest(16)
