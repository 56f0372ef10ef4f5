from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import bots
from games.core.refusals import Refused
from games.inbox.models import News
from games.tournaments import entries, organising
from tests.accounts.factories import UserFactory
from tests.pages import browser_of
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


@pytest.mark.parametrize(
    ("choices", "refusal"),
    [
        ({"rounds": 21}, "1 to 20 rounds"),
        ({"round_minutes": 9}, "from 10 minutes"),
        ({"pace": "days", "days": 3, "round_minutes": 1440}, "two turns"),
        ({"is_shared": True}, "one device"),
        ({"ruleset": "escape", "size": 5}, "2 to 4"),
        ({"options": ("two_colours",)}, "exactly two"),
    ],
)
def test_terms_that_cannot_work_are_refused(choices, refusal):
    with pytest.raises(Refused, match=refusal):
        opened(0, **choices)


def test_the_start_is_ahead_and_an_organiser_has_ten_at_a_time():
    ada = UserFactory()
    with pytest.raises(Refused, match="next 90 days"):
        opened(0, ada, starts=timezone.now() - timedelta(minutes=1))
    for _ in range(10):
        opened(0, ada)
    with pytest.raises(Refused, match="10 tournaments"):
        opened(0, ada)


def test_a_new_start_is_told_and_closes_the_check_in():
    tournament = opened(1, pace="live")
    [user] = clubs.users_of(tournament)
    organising.open_check_in(tournament.pk, tournament.organiser)
    entries.check_in(tournament.pk, user)
    later = clubs.terms(pace="live", starts=timezone.now() + timedelta(days=1))
    organising.edit(tournament.pk, tournament.organiser, later)
    work()
    assert not sheet(tournament).entrant_of(user.pk).is_checked_in
    assert not tournament.is_checking_in
    assert heard(user)[-1] == "The organiser has changed the terms of Club night"


def test_a_removed_player_forfeits_is_last_and_cannot_come_back():
    tournament = started(4)
    first = table(tournament)
    rude, other, *_ = sitters(first)
    with pytest.raises(Refused, match="Only the organiser"):
        organising.remove(tournament.pk, other, first.entrants[0], "Mine")
    with pytest.raises(Refused, match="Give a reason"):
        organising.remove(tournament.pk, tournament.organiser, first.entrants[0], " ")
    organising.remove(tournament.pk, tournament.organiser, first.entrants[0], "Threw the dice")
    play_round(tournament)
    assert list(clubs.points(tournament).items())[-1] == (rude, 0)
    assert rude not in clubs.playing(tournament)
    assert heard(rude) == ["The organiser has removed you from Club night"]
    assert heard(other) == [f"The organiser has removed {rude.username} from Club night"]
    assert set(
        News.objects.filter(game=None, user__in=[rude, other]).values_list("reason", flat=True)
    ) == {"Threw the dice"}
    assert tournament.invite not in browser_of(rude).get(tournament.get_absolute_url()).text
    with pytest.raises(Refused, match="removed you"):
        entries.join(tournament.pk, rude)


def test_a_correction_changes_the_standings_and_shows_all_what_changed_and_why(traveller):
    tournament = started(4, rounds=1)

    def correct(places):
        organising.correct(tournament.pk, tournament.organiser, 1, 1, places, "Wrong button")

    with pytest.raises(Refused, match="no result"):
        correct([1, 2, 3, 4])
    play_round(tournament)
    for places in ([1, 2, 3], [1, 2, 3, 5], [0, 1, 2, 3]):
        with pytest.raises(Refused, match="each of the 4"):
            correct(places)
    correct([2, 2, 3, None])
    people = sitters(table(tournament))
    assert [clubs.points(tournament)[user] for user in people] == [2.5, 2.5, 1, 0]
    page = browser_of(people[3]).get(tournament.get_absolute_url()).text
    assert "Wrong button" in page
    assert f"{people[2].username}: from forfeit to 3." in page
    with pytest.raises(Refused, match="already"):
        correct([1, 1, 3, None])
    wait(traveller, days=8)
    with pytest.raises(Refused, match="7 days"):
        correct([1, 2, 3, 4])


def test_cancelling_leaves_the_games_to_their_players():
    tournament = started(4)
    organising.cancel(tournament.pk, tournament.organiser, "The hall closes")
    assert table(tournament).game.status == "running"
    play_round(tournament)
    assert (len(sheet(tournament).rounds), sheet(tournament).winners) == (1, [])
    assert heard(sitters(table(tournament))[0]) == ["Club night has been cancelled"]


def test_the_organiser_sees_no_more_of_a_game_than_a_stranger():
    tournament = started(4)
    game, organiser = table(tournament).game, browser_of(tournament.organiser)
    for path in ("", "replay/", "fairness/"):
        assert organiser.get(f"/games/{game.pk}/{path}").status_code == 404
    page = organiser.get(tournament.get_absolute_url()).text
    assert not [
        text for text in (game.secret, tournament.seed, f"/games/{game.pk}/") if text in page
    ]


def test_a_bot_account_is_in_a_rated_tournament_only_if_the_organiser_allows_it():
    bot = UserFactory(is_bot=True)
    with pytest.raises(Refused, match="bot account"):
        opened([bot], is_rated=True)
    unrated = opened([bot])
    with pytest.raises(Refused, match="bot account"):
        organising.edit(unrated.pk, unrated.organiser, clubs.terms(is_rated=True))
    allowing = started([bot, *UserFactory.create_batch(3)], is_rated=True, allows_bot_accounts=True)
    assert table(allowing).game.is_rated
    assert bot in sitters(table(allowing))


def test_nobody_enters_a_rated_tournament_as_a_person_and_then_turns_bot():
    tournament = opened([user := UserFactory()], is_rated=True)
    with pytest.raises(bots.Objected, match="First withdraw"):
        bots.declare(user, is_bot=True)
    entries.leave(tournament.pk, user)
    bots.declare(user, is_bot=True)
    assert str(opened([user]).entrants.get()) == f"{user.username} (bot)"
