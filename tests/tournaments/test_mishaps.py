"""Each row of the table in docs/tournaments.md, “When something goes wrong”."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import services as accounts
from games.clocks import downtime, halts, seating, vacations, votes
from games.core import play
from games.core.models import Actor, Game
from games.core.refusals import Refused
from games.inbox.models import News
from games.invitations import rematches
from games.privacy import departure, personal_data
from games.search import services as search
from games.tournaments import entries, organising
from games.tournaments.models import RoundTable
from games.tournaments.page import Page
from tests.accounts.factories import UserFactory
from tests.clocks.passing import notes_of, work_off
from tests.tables import make_any_move, play_as_bots, play_until, state_of
from tests.tournaments import clubs
from tests.tournaments.clubs import (
    heard,
    opened,
    play_round,
    sheet,
    sitters,
    started,
    table,
    wait,
    work,
)

pytestmark = pytest.mark.django_db


def bots_at(one):
    return [seat.number for seat in one.game.seats.all() if seat.bot]


def delete(user):
    accounts.delete(user)
    work_off(departure.SCHEDULE, departure.carry_on)
    work()


@pytest.mark.parametrize(
    ("clock", "patience"),
    [
        ({"pace": "none"}, timedelta(days=7)),
        (
            {"pace": "days", "days": 7, "on_timeout": "wait", "round_minutes": 14 * 1440},
            timedelta(days=7),
        ),
        ({"pace": "live", "minutes": 60, "on_timeout": "wait"}, timedelta(minutes=5)),
        ({"pace": "live", "minutes": 60, "on_timeout": "turn"}, timedelta(minutes=5)),
    ],
)
def test_a_bot_takes_a_no_shows_seat_and_they_get_no_more_tables(traveller, clock, patience):
    tournament = started(4, **clock)
    first = table(tournament)
    absent, *others = sitters(first)
    wait(traveller, seconds=patience.total_seconds() - 600 * (patience.days > 0) - 30)
    assert bots_at(first) == []
    wait(traveller, minutes=11 if patience.days else 1)
    assert bots_at(first) == [1]
    for user in others:
        votes.agree(first.game_id, user, "stop")
    work()
    assert table(tournament).places == [None, 1, 1, 1]
    assert clubs.playing(tournament) == set(others)
    assert heard(absent) == ["You missed your game in Club night"]


def test_somebody_who_takes_their_seat_back_loses_nothing(traveller):
    tournament = started(4, pace="live")
    first = table(tournament)
    wait(traveller, minutes=6)
    seating.take_back(first.game_id, sitters(first)[0])
    make_any_move(first.game)
    clubs.win(first)
    assert table(tournament).places == [1, None, None, None]


def test_a_table_that_outlasts_the_round_is_scored_as_it_stands(traveller):
    tournament = started(4, rounds=1, round_minutes=60)
    game = table(tournament).game
    play_as_bots(game, lambda state: any(game.rules.scores(state)), "easy")
    state = state_of(game)
    assert not state.result
    halts.pause(game.pk, Actor.ADMIN)
    organising.extend(tournament.pk, tournament.organiser, 30, "The hall lost power.")
    wait(traveller, minutes=89)
    assert table(tournament).ending == ""
    wait(traveller, minutes=1)
    over, scores = table(tournament), list(game.rules.scores(state))
    assert (over.ending, over.scores, notes_of(game)[-1]) == ("stopped", scores, "stop 0 time")
    assert over.places[scores.index(max(scores))] == 1
    assert sheet(tournament).tournament.status == "finished"


def test_time_for_which_the_site_was_down_is_added_to_the_round(traveller):
    tournament = started(4, round_minutes=60)
    ends = sheet(tournament).current.ends
    downtime.beat()
    traveller.shift(timedelta(hours=2))
    downtime.beat()
    work()
    assert (table(tournament).ending, sheet(tournament).current.ends) == (
        "",
        ends + timedelta(hours=2),
    )


@pytest.mark.parametrize("clock", [{}, {"pace": "live"}, {"pace": "days", "on_timeout": "turn"}])
def test_it_finishes_even_if_nobody_ever_does_anything(traveller, clock):
    tournament = started(6, rounds=3, has_final=True, is_automatic=False, **clock)
    for _half_a_round in range(16):
        wait(traveller, minutes=tournament.round_minutes / 2)
    assert sheet(tournament).tournament.status == "finished"


def test_a_game_that_its_table_stops_is_scored_as_it_stands():
    tournament = started(4)
    first = table(tournament)
    play.resign(first.game_id, sitters(first)[3])
    for user in sitters(first)[:3]:
        votes.agree(first.game_id, user, "stop")
    assert (table(tournament).ending, table(tournament).places) == ("stopped", [1, 1, 1, None])
    assert list(clubs.points(tournament).values()) == [2, 2, 2, 0]
    work()
    assert len(clubs.playing(tournament)) == 4


def test_a_void_game_is_a_tie_even_afterwards_and_can_be_corrected():
    tournament = started(4, size=2, rounds=1)
    halts.void(table(tournament).game_id, Actor.ADMIN)
    play_round(tournament)
    assert sorted(clubs.points(tournament).values()) == [0, 1.5, 1.5, 3]
    halts.void(table(tournament, 2).game_id, Actor.ADMIN)
    work()
    assert sorted(clubs.points(tournament).values()) == [0, 1.5, 1.5, 1.5]
    assert "An admin has declared a game in Club night void" in heard(tournament.organiser)
    organising.correct(tournament.pk, tournament.organiser, 1, 2, [2, 1], "The first cheated.")
    assert [one.user for one in sheet(tournament).winners] == sitters(table(tournament, 2))[1:]
    shown = Page(sheet(tournament), None).tables[1].chairs
    assert [chair.entrant.user for chair in shown] == sitters(table(tournament, 2))[::-1]


def test_whoever_withdraws_finishes_their_game_keeps_their_points_and_may_rejoin():
    tournament = started(5, rounds=3)
    leaver = sitters(table(tournament))[0]
    entries.leave(tournament.pk, leaver)
    play_round(tournament)
    assert clubs.points(tournament)[leaver] == 3
    assert leaver not in clubs.playing(tournament)
    entries.join(tournament.pk, leaver)
    play_round(tournament)
    assert leaver in clubs.playing(tournament)


def test_with_fewer_than_two_left_it_ends_with_the_standings_so_far():
    tournament = started(4, rounds=5)
    winner, *others = sitters(table(tournament))
    for user in others:
        entries.leave(tournament.pk, user)
    play_round(tournament)
    assert [one.user for one in sheet(tournament).winners] == [winner]
    assert tournament.events.last().details == {"is_early": True}


def test_a_late_entry_plays_from_the_next_round_until_the_last_has_begun():
    tournament, closed, late = started(4), started(4, allows_late_entries=False), UserFactory()
    with pytest.raises(Refused, match="no late entries"):
        entries.join(closed.pk, late, closed.invite)
    entries.join(tournament.pk, late, tournament.invite)
    play_round(tournament)
    assert (late in clubs.playing(tournament), clubs.points(tournament)[late]) == (True, 0)
    with pytest.raises(Refused, match="last round"):
        entries.join(tournament.pk, UserFactory(), tournament.invite)


def test_a_substitute_earns_nothing_for_anyone_and_cannot_be_a_rival():
    tournament, friend = started(4, size=2), UserFactory()
    first = table(tournament)
    leaver, stayer = sitters(first)
    seating.offer(first.game_id, leaver, 1)
    token = seating.links_by(leaver, first.game_id).get().token
    with pytest.raises(Refused, match="another of its tables"):
        seating.accept(token, sitters(table(tournament, 2))[0])
    seating.accept(token, friend)
    play.resign(first.game_id, stayer)
    play_round(tournament)
    assert table(tournament).places == [None, None]
    assert leaver in clubs.playing(tournament)
    assert friend not in clubs.points(tournament)


def test_a_suspended_player_has_a_bot_and_sits_out_until_reinstated(traveller):
    tournament = started(4, rounds=3)
    first = table(tournament)
    suspended = sitters(first)[0]
    make_any_move(first.game)
    play_until(first.game, lambda state: state.seat == 1)
    accounts.suspend(suspended)
    wait(traveller, minutes=10)
    assert bots_at(first) == [1]
    play_round(tournament)
    assert table(tournament).places[0] is None
    assert sheet(tournament).names(sheet(tournament).current.sitting_out) == [suspended.username]
    accounts.reinstate(suspended)
    play_round(tournament)
    assert suspended in clubs.playing(tournament)


def test_a_deleted_player_leaves_results_without_a_name():
    tournament = started(4, rounds=3)
    waiting = opened([gone := sitters(table(tournament))[0]])
    play_round(tournament)
    assert personal_data.about(gone)["tournament_entries"][0]["tournament__name"] == "Club night"
    delete(gone)
    assert not waiting.entrants.exists()
    play_round(tournament)
    now = sheet(tournament)
    assert [(one.name, one.part) for one in now.entrants.values() if not one.user] == [
        ("Former player", "withdrawn")
    ]
    assert clubs.points(tournament)[None] == 3


def test_without_its_organiser_it_goes_on_if_it_can_and_loses_their_name():
    ada = UserFactory(username="Ada")
    running = started(4, organiser=ada, is_automatic=False, name="Ada’s cup")
    planned = opened(4, organiser=ada, starts=timezone.now() + timedelta(days=1))
    unplanned = opened(4, organiser=ada)
    play_round(running)
    rematches.rematch(table(running).game_id, sitters(table(running))[0])
    delete(ada)
    assert len(sheet(running).rounds) == 2
    assert (sheet(planned).tournament.status, sheet(unplanned).tournament.status) == (
        "open",
        "cancelled",
    )
    names = [
        running.name,
        *Game.objects.values_list("name", flat=True),
        *News.objects.values_list("title", flat=True),
    ]
    assert not [name for name in names if "Ada" in name]
    assert not search.matching(Game.objects.all(), "Ada’s cup")


def test_no_round_waits_for_a_suspended_organiser():
    tournament = started(4, is_automatic=False)
    accounts.suspend(tournament.organiser)
    play_round(tournament)
    assert len(sheet(tournament).rounds) == 2


def test_a_long_vacation_holds_up_a_table_only_so_long_and_skips_the_next_round(traveller):
    tournament = started(4, pace="days", days=1, round_minutes=8 * 1440)
    first = table(tournament)
    away = sitters(first)[0]
    play_until(first.game, lambda state: len(state.explorers) == 4)
    vacations.begin(away, 20)
    wait(traveller, hours=47)
    assert bots_at(first) == []
    wait(traveller, hours=1)
    assert bots_at(first) == [1]
    play_round(tournament)
    assert away not in clubs.playing(tournament)
    assert heard(away) == ["You sit out round 2 of Club night"]


def test_a_rematch_is_an_ordinary_game():
    tournament = started(4, size=2, rounds=1)
    first = table(tournament)
    play_round(tournament)
    before = clubs.points(tournament)
    sequel = [rematches.rematch(first.game_id, user) for user in sitters(first)][-1]
    assert sequel.seats.count() == 2
    assert not RoundTable.objects.filter(game=sequel).exists()
    assert clubs.points(tournament) == before


def test_an_organisers_name_goes_even_from_a_title_that_cut_it_short():
    ada = UserFactory(username="Adalberta")
    started(4, organiser=ada, name=f"{'The cup ' * 6}of Adalberta")
    other = started(4, name=f"{'The cup ' * 6}of Bo")
    assert search.matching(Game.objects.all(), "of Ada")
    delete(ada)
    assert not search.matching(Game.objects.all(), "of Ada")
    assert table(other).game.name.endswith("of Bo · 1.1")
