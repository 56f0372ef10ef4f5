"""Nobody loses a seat unfairly, or without warning."""

from datetime import timedelta

import pytest

from games.clocks import (
    deadlines,
    downtime,
    halts,
    links,
    review,
    seating,
    suspensions,
    vacations,
    votes,
)
from games.clocks.models import LinkEnd
from games.core import bot_turns
from games.core.models import Actor, Status
from games.core.refusals import Refused
from games.inbox.models import Kind
from tests.accounts.factories import UserFactory
from tests.clocks.passing import bot_decision, clocks_of, notes_of, pass_time, work_off
from tests.clocks.test_seating import agree, link_for, works
from tests.tables import make_any_move, player, start_game

pytestmark = pytest.mark.usefixtures("traveller")

OF_ABSENCE = (Kind.ABSENCE_WARNING, Kind.ABSENT, Kind.OTHER_ABSENT)


def wait(traveller, **span):
    pass_time(traveller, **span)
    work_off(review.SCHEDULE, review.review)


def told(game, seat):
    news = player(game, seat).news.filter(kind__in=OF_ABSENCE)
    return list(news.order_by("pk").values_list("kind", flat=True))


def bot_moves(game):
    decision = bot_decision(game)
    bot_turns.answer(decision, decision.view.legal[0])


def absent_across_missed_turns(traveller):
    """Seat 1 has missed three turns of three days, and it is seat 2's move."""
    game = start_game(3, pace="days", days=3, on_timeout="turn")
    for missed in (1, 2, 3):
        wait(traveller, days=2)
        wait(traveller, days=1)
        bot_moves(game)
        for _ in range(2 if missed < 3 else 0):
            make_any_move(game)
    return game


@pytest.mark.parametrize(
    ("pace", "warned", "absent"), [("none", 7200, 10080), ("days", 7200, 10080), ("live", 5, 10)]
)
def test_a_player_is_warned_and_then_everyone_is_told_once(traveller, pace, warned, absent):
    game = start_game(pace=pace)
    wait(traveller, minutes=warned - 1)
    assert told(game, 1) == []
    wait(traveller, minutes=1)
    assert (told(game, 1), told(game, 2)) == ([Kind.ABSENCE_WARNING], [])
    wait(traveller, minutes=absent - warned)
    assert told(game, 1) == [Kind.ABSENCE_WARNING, Kind.ABSENT]
    assert told(game, 2) == [Kind.OTHER_ABSENT]
    player(game, 1).news.all().delete()
    review.review(review.SCHEDULE.take(game.pk))
    wait(traveller, days=30)
    assert told(game, 1) == []
    make_any_move(game)
    make_any_move(game)
    wait(traveller, minutes=warned)
    assert told(game, 1) == [Kind.ABSENCE_WARNING]


def test_nobody_is_warned_who_has_only_bots_for_company(traveller):
    game = start_game(users=[UserFactory(), "easy"])
    wait(traveller, days=8)
    assert told(game, 1) == []


@pytest.mark.parametrize("cause", ["pause", "admin", "vacation", "outage"])
def test_a_break_is_no_part_of_an_absence(traveller, cause):
    game = start_game()
    wait(traveller, days=4)
    if cause == "pause":
        agree(game, "pause", 1, 2)
    elif cause == "admin":
        halts.pause(game.pk, Actor.ADMIN)
    elif cause == "vacation":
        vacations.begin(player(game, 1), 20)
    if cause == "outage":
        traveller.shift(timedelta(days=20))
        downtime.beat()
    else:
        wait(traveller, days=20)
    halts.resume(game.pk, Actor.ADMIN)
    wait(traveller, hours=23)
    assert clocks_of(game).absence(1) == timedelta(days=4, hours=23)
    assert told(game, 1) == []
    wait(traveller, hours=1)
    assert told(game, 1) == [Kind.ABSENCE_WARNING]


def test_whoever_goes_on_vacation_late_is_safe_and_is_warned_again_afterwards(traveller):
    game = start_game()
    wait(traveller, days=8)
    token = link_for(game, 1, player(game, 2))
    vacations.begin(player(game, 1), 3)
    player(game, 1).news.all().delete()
    assert links.end_of(links.find(token)) == LinkEnd.RETURNED
    wait(traveller, days=3)
    assert told(game, 1) == [Kind.ABSENCE_WARNING]
    with pytest.raises(Refused):
        seating.replace_absent(game.pk, player(game, 2), 1)
    wait(traveller, days=2)
    seating.replace_absent(game.pk, player(game, 2), 1)


def test_a_link_holds_on_everyones_turn_until_the_player_returns(traveller):
    game = absent_across_missed_turns(traveller)
    assert told(game, 1) == [Kind.ABSENCE_WARNING, Kind.ABSENT]
    token = link_for(game, 1, player(game, 3))
    for _ in range(2):
        assert works(token)
        make_any_move(game)
    with pytest.raises(Refused, match="make a move"):
        seating.take_back(game.pk, player(game, 1))
    make_any_move(game)
    assert links.find(token).end == LinkEnd.RETURNED


def test_a_stop_vote_does_without_an_absent_player_on_anyones_turn(traveller):
    game = absent_across_missed_turns(traveller)
    agree(game, "stop", 2, 3)
    assert game.status == Status.STOPPED


@pytest.mark.parametrize("how", ["button", "vote"])
def test_a_player_can_come_back_when_it_is_not_their_turn(traveller, how):
    game = absent_across_missed_turns(traveller)
    agree(game, "stop", 2)
    if how == "button":
        seating.take_back(game.pk, player(game, 1))
    else:
        votes.decline(game.pk, player(game, 1), "stop")
    agree(game, "stop", 2, 3)
    assert game.status == Status.RUNNING


def suspend(user):
    user.is_active = False
    user.save()
    suspensions.carry_on(suspensions.begin(user))


def test_a_bot_stands_in_for_a_suspended_player_a_few_games_at_a_time(monkeypatch):
    monkeypatch.setattr(suspensions, "STEPS_AT_A_TIME", 2)
    ada, bo = UserFactory.create_batch(2)
    games, alone = [start_game(users=[ada, bo]) for _ in range(3)], start_game(users=[ada, "easy"])
    suspend(ada)
    assert list(map(notes_of, games)) == [["replace 1 bot"]] * 2 + [[]]
    work_off(suspensions.SCHEDULE, suspensions.carry_on)
    suspend(ada)
    assert list(map(notes_of, games)) == [["replace 1 bot"]] * 3
    assert notes_of(alone) == []
    news = bo.news.filter(kind=Kind.BOT_IN_A_SEAT)
    assert [(one.details, one.reason) for one in news] == [({"word": "bot"}, "")] * 3


def test_a_suspended_players_seat_is_safe_for_as_long_as_anyones(traveller):
    game = start_game()
    ada = player(game, 1)
    suspend(ada)
    bot_moves(game)
    wait(traveller, days=6, hours=23)
    with pytest.raises(Refused, match="not free"):
        link_for(game, 1, player(game, 2))
    wait(traveller, hours=1)
    token = link_for(game, 1, player(game, 2))
    assert works(token)
    ada.is_active = True
    ada.save()
    seating.take_back(game.pk, ada)
    assert not game.seats.get(number=1).bot
    assert not works(token)


def test_whoever_takes_their_seat_back_does_not_wait_for_a_suspended_player():
    game = start_game()
    seating.replace(game.pk, 2, None, Actor.CLOCK)
    suspend(player(game, 1))
    assert notes_of(game) == ["replace 2 bot"]
    seating.take_back(game.pk, player(game, 2))
    assert notes_of(game) == ["replace 2 bot", "return 2", "replace 1 bot"]


def test_nobody_can_be_replaced_within_the_time_that_an_admin_gave(traveller):
    game = start_game(pace="days", days=3)
    wait(traveller, days=1)
    deadlines.extend(game.pk, 1, timedelta(days=14), Actor.ADMIN)
    wait(traveller, days=15, hours=23)
    assert told(game, 1) == [Kind.ABSENCE_WARNING]
    with pytest.raises(Refused, match="does not count as absent"):
        seating.replace_absent(game.pk, player(game, 2), 1)
    wait(traveller, hours=1)
    assert told(game, 2) == [Kind.OTHER_ABSENT]


def test_the_board_says_from_when_a_player_can_be_replaced(traveller, client):
    game = start_game(pace="days", days=3)
    client.force_login(player(game, 1))
    wait(traveller, days=6)
    page = client.get(game.get_absolute_url()).text
    assert "can replace you from <b>Mon 10 Mar, 12:00 UTC</b>" in page
    assert "You are out of time." in page
