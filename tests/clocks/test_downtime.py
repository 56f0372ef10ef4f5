"""Time for which the site was down counts against nobody."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.clocks import downtime, votes
from games.clocks.models import Outage
from tests.clocks.passing import clocks_of, notes_of, pass_time, time_out_what_is_due
from tests.tables import make_any_move, player, start_game


@pytest.fixture
def game(traveller):
    game = start_game(pace="live", minutes=15, increment=0, on_timeout="turn")
    pass_time(traveller, seconds=2)
    return game


def test_it_is_given_back_once_however_many_workers_return(traveller, game):
    traveller.shift(timedelta(hours=3))
    time_out_what_is_due()
    downtime.beat()
    assert clocks_of(game).left[1] == 898
    assert clocks_of(game).deadline == game.deadline
    pass_time(traveller, seconds=898)
    assert notes_of(game)[:2] == ["downtime 0 10800", "timeout 1"]


def test_a_move_after_the_heartbeat_is_not_charged_for_it(traveller, game):
    traveller.shift(timedelta(minutes=20))
    downtime.beat()
    make_any_move(game)
    assert clocks_of(game).left == {1: 898, 2: 900}


@pytest.mark.parametrize("seconds_until_the_beat", [0, 2, 60])
def test_nor_is_a_move_before_it_and_the_next_seat_gains_nothing(
    traveller, game, seconds_until_the_beat
):
    traveller.shift(timedelta(minutes=20))
    assert clocks_of(game).left[1] == 898
    make_any_move(game)
    traveller.shift(timedelta(seconds=seconds_until_the_beat))
    downtime.beat()
    pass_time(traveller, seconds=100)
    charged = 102 if seconds_until_the_beat == 2 else 100  # Too short a gap to count.
    assert clocks_of(game).left == {1: 898, 2: 900 - charged}
    assert game.deadline == timezone.now() + timedelta(seconds=900 - charged)


def test_a_worker_alone_is_not_a_site_that_is_up(traveller, game, caplog):
    downtime.note_serving()
    for _ in range(400):
        traveller.shift(timedelta(seconds=downtime.BEAT_SECONDS))
        is_up = downtime.beat()
    assert not is_up
    assert caplog.text.count("No web process has been heard from") == 1
    downtime.note_serving()
    assert downtime.beat()
    make_any_move(game)
    assert notes_of(game) == ["downtime 0 1200"]
    assert clocks_of(game).left == {1: 898, 2: 900}


def test_it_does_not_use_up_the_time_to_answer_a_vote(traveller):
    game = start_game(3)
    pass_time(traveller, days=7)
    votes.agree(game.pk, player(game, 2), "stop")
    traveller.shift(timedelta(days=2))
    votes.agree(game.pk, player(game, 2), "stop")
    assert "stop" not in notes_of(game)
    downtime.beat()
    pass_time(traveller, days=1)
    votes.agree(game.pk, player(game, 2), "stop")
    assert "stop" in notes_of(game)


def test_uptime_leaves_out_every_gap_settled_or_not(traveller):
    downtime.beat()
    traveller.shift(timedelta(hours=5))
    moment = timezone.now()
    traveller.shift(timedelta(hours=1))
    downtime.beat()
    pass_time(traveller, hours=2)
    traveller.shift(timedelta(days=8))
    assert downtime.uptime_since(moment) == timedelta(hours=2)
    downtime.beat()
    assert downtime.uptime_since(moment) == timedelta(hours=2)
    assert Outage.objects.count() == 2
