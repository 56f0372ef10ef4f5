"""From the first entry to the final standings, when nothing goes wrong."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.blocks import services as blocks
from games.core.models import Game
from games.core.refusals import Refused
from games.history.records import record_of
from games.inbox.counts import counts_of
from games.notices.models import Notice
from games.ratings.models import Rating
from games.tournaments import entries, organising, scoring
from games.tournaments.models import Tournament
from tests.accounts.factories import UserFactory
from tests.pages import browser_of
from tests.tables import play_until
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


def test_a_round_begins_when_the_last_ones_games_are_over_and_the_last_round_ends_it():
    tournament = started(10, rounds=2)
    assert sorted(len(one.entrants) for one in sheet(tournament).unfinished) == [3, 3, 4]
    assert not tournament.organiser.seats.exists()
    clubs.win(table(tournament))
    work()
    assert len(sheet(tournament).rounds) == 1
    assert sorted(clubs.points(tournament).values())[-2:] == [0, 3]
    play_round(tournament)
    assert len(clubs.playing(tournament)) == 10
    play_round(tournament)
    assert sheet(tournament).tournament.status == "finished"
    assert tournament.due is None
    assert sum(clubs.points(tournament).values()) == 18
    for user in clubs.users_of(tournament):
        assert heard(user) == ["Club night has its final standings"]
    assert heard(tournament.organiser) == [
        *(f"Round {number} of Club night has begun" for number in (1, 2)),
        "Club night has its final standings",
    ]


def test_a_game_that_is_played_out_is_placed_by_its_scores_and_claims_no_drawn_order():
    tournament = started(4, rounds=1, ruleset="escape", options=("short_game",), is_rated=True)
    first = table(tournament)
    assert [sheet(tournament).entrants[one].user for one in first.entrants] == sitters(first)
    result = play_until(first.game).result
    first.refresh_from_db()
    assert (first.scores, first.ending) == (list(result.scores), "played")
    assert first.places == scoring.places_by(result.scores)
    assert [rating.games for rating in Rating.objects.all()] == [1] * 4
    assert "note order" not in record_of(first.game).actions
    page = browser_of(sitters(first)[0]).get(f"/games/{first.game_id}/fairness/").text
    assert "order of play does not" in page
    assert "every tile and roll is as drawn" in page


def test_the_final_seats_the_leaders_who_are_still_there():
    tournament = started(8, size=2, rounds=2, has_final=True)
    for _round in range(2):
        work()
        for one in sheet(tournament).unfinished:
            # The first seat and the second win equally often.
            clubs.win(one, sitters(one)[one.number % 2])
    *best, third = list(clubs.points(tournament))[:3]
    entries.leave(tournament.pk, best[0])
    work()
    final = table(tournament, round=3)
    assert sitters(final)[0] == best[1]
    underdog = sitters(final)[1]
    assert clubs.points(tournament)[underdog] == clubs.points(tournament)[third] == 3
    clubs.win(final, underdog)
    work()
    assert list(clubs.points(tournament))[:3] == [underdog, best[1], best[0]]
    assert [one.user for one in sheet(tournament).winners] == [underdog]
    assert "The final table of Club night has begun" in heard(list(clubs.points(tournament))[-1])


def test_a_bye_is_credited_and_told_and_only_two_colours_force_one():
    assert sheet(started(5, size=2)).current.byes == []
    tournament = started(5, size=2, options=("two_colours",))
    now = sheet(tournament)
    rested = now.entrants[now.current.byes[0]].user
    assert clubs.points(tournament)[rested] == 3
    assert heard(rested) == ["You have a bye in round 1 of Club night"]
    play_round(tournament)
    assert rested in clubs.playing(tournament)


def test_it_needs_four_players_and_takes_256(monkeypatch):
    tournament = opened(3)
    with pytest.raises(Refused, match="needs 4 players"):
        organising.start(tournament.pk, tournament.organiser)
    tournament.entrants.bulk_create(
        tournament.entrants.model(tournament=tournament) for _ in range(252)
    )
    entries.join(tournament.pk, UserFactory(), tournament.invite)
    with pytest.raises(Refused, match="full"):
        entries.join(tournament.pk, UserFactory(), tournament.invite)


def test_who_cannot_enter():
    tournament, blocked = opened(0), UserFactory()
    blocks.block(tournament.organiser, blocked)
    with pytest.raises(Tournament.DoesNotExist):
        entries.join(tournament.pk, UserFactory(), "wrong")
    with pytest.raises(Refused, match="You cannot enter"):
        entries.join(tournament.pk, blocked, tournament.invite)
    with pytest.raises(Refused, match="Sign up"):
        entries.join(tournament.pk, UserFactory(is_guest=True), tournament.invite)


def test_players_who_block_each_other_can_both_enter_and_begin_apart():
    people = UserFactory.create_batch(4)
    for other in people[1:3]:
        blocks.block(people[0], other)
    tournament = started(people, size=2)
    assert {people[0], people[3]} in [set(sitters(one)) for one in sheet(tournament).unfinished]


def test_a_live_tournament_opens_its_check_in_and_starts_by_the_clock(traveller):
    tournament = opened(5, pace="live", starts=timezone.now() + timedelta(hours=1))
    *there, away = clubs.users_of(tournament)
    away.destinations.create(transport="slack", url="https://hooks.invalid/a")
    wait(traveller, minutes=29)
    with pytest.raises(Refused, match="not open"):
        entries.check_in(tournament.pk, away)
    wait(traveller, minutes=1)
    assert counts_of(away).waiting == [None]
    assert Notice.objects.get().news.kind == "tournament_check_in"
    for user in there:
        entries.check_in(tournament.pk, user)
    walk_in = UserFactory()
    entries.join(tournament.pk, walk_in, tournament.invite)
    assert counts_of(there[0]).waiting == counts_of(walk_in).waiting == []
    wait(traveller, minutes=30)
    assert clubs.playing(tournament) == {*there, walk_in}
    assert counts_of(away).waiting == []
    assert heard(away) == [
        "The check-in for Club night is open",
        "Club night has started without you",
    ]
    entries.join(tournament.pk, away)
    play_round(tournament)
    assert away in clubs.playing(tournament)


def test_with_too_few_at_the_start_it_waits_a_while_and_is_then_cancelled(traveller):
    starts = timezone.now() + timedelta(days=1)
    saved, lost = opened(3, starts=starts), opened(3, starts=starts)
    wait(traveller, days=2)
    entries.join(saved.pk, UserFactory(), saved.invite)
    work()
    assert len(clubs.playing(saved)) == 4
    wait(traveller, days=6)
    assert sheet(lost).tournament.status == "cancelled"
    assert heard(lost.organiser) == ["Club night has been cancelled"]


def test_one_that_is_never_started_lapses(traveller):
    tournament = opened(4)
    wait(traveller, days=89)
    assert sheet(tournament).tournament.status == "open"
    wait(traveller, days=1)
    assert sheet(tournament).tournament.status == "cancelled"


def test_a_break_waits_for_the_organiser_but_not_for_ever(traveller):
    tournament = started(4, rounds=3, is_automatic=False, round_minutes=60)
    with pytest.raises(Refused, match="No round is waiting"):
        organising.next_round(tournament.pk, tournament.organiser)
    play_round(tournament)
    assert counts_of(tournament.organiser).waiting == [None]
    assert heard(tournament.organiser)[-1] == "The next round of Club night is yours to begin"
    assert Game.objects.count() == 1
    organising.next_round(tournament.pk, tournament.organiser)
    assert (Game.objects.count(), counts_of(tournament.organiser).waiting) == (2, [])
    play_round(tournament)
    wait(traveller, minutes=59)
    assert Game.objects.count() == 2
    wait(traveller, minutes=1)
    assert Game.objects.count() == 3
