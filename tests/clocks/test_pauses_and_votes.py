"""An admin's pause, votes that wait on people, and the forms for both."""

import pytest
from django.urls import reverse

from games.clocks import halts, review, seating, votes
from games.core import play
from games.core.models import Actor, Game, Status
from games.core.refusals import Refused
from games.engine.violations import Paused
from games.inbox.waits import waiting_on
from games.privacy import departure
from tests.accounts.factories import UserFactory
from tests.clocks.passing import clocks_of, pass_time
from tests.clocks.test_seating import agree
from tests.tables import play_until, player, start_game

pytestmark = pytest.mark.usefixtures("traveller")


def wanted(game, seat):
    return [str(wait.wanted) for wait in waiting_on(player(game, seat))]


@pytest.mark.parametrize("is_over_their_own", [False, True])
def test_players_cannot_end_an_admins_pause(traveller, is_over_their_own):
    game = start_game()
    ada, bo = player(game, 1), player(game, 2)
    pass_time(traveller, days=7)
    if is_over_their_own:
        agree(game, "pause", 1, 2)
    halts.pause(game.pk, Actor.ADMIN)
    for attempt in (
        lambda: halts.end_pause(game.pk, ada),
        lambda: votes.agree(game.pk, bo, "stop"),
        lambda: seating.replace_absent(game.pk, bo, 1),
    ):
        with pytest.raises(Refused, match="An admin"):
            attempt()
    with pytest.raises(Paused):
        play.resign(game.pk, ada)
    game.refresh_from_db()
    assert (game.is_held, game.status) == (True, Status.RUNNING)
    halts.resume(game.pk, Actor.ADMIN)
    game.refresh_from_db()
    assert (game.is_held, game.is_paused) == (False, is_over_their_own)
    halts.end_pause(game.pk, ada)
    assert not clocks_of(game).is_paused


def test_an_admins_pause_outlasts_everyone_leaving():
    game = start_game(users=[UserFactory(), "easy"])
    halts.pause(game.pk, Actor.ADMIN)
    departure.delete_account(player(game, 1), by_admin=False)
    assert clocks_of(game).is_held


def test_a_review_fills_in_a_game_from_before_the_columns():
    game = start_game()
    agree(game, "stop", 1)
    Game.objects.update(wanted_votes=None)
    review.review(review.SCHEDULE.take(game.pk))
    assert wanted(game, 2) == ["Vote on stopping"]


@pytest.mark.parametrize("end", ["answered", "declined", "lapsed", "held", "void"])
def test_a_vote_waits_on_a_person_until_it_does_not(end):
    game = start_game(3)
    agree(game, "pause", 1)
    assert wanted(game, 3) == ["Vote on a pause"]
    {
        "answered": lambda: agree(game, "pause", 3),
        "declined": lambda: votes.decline(game.pk, player(game, 2), "pause"),
        "lapsed": lambda: play_until(game, lambda state: state.turn == 4),
        "held": lambda: halts.pause(game.pk, Actor.ADMIN),
        "void": lambda: halts.void(game.pk, Actor.ADMIN),
    }[end]()
    assert wanted(game, 3) == []


@pytest.mark.parametrize("target", [None, "clocks", "clock-controls"])
def test_a_refusal_is_shown_with_and_without_scripts(client, target):
    game = start_game()
    halts.pause(game.pk, Actor.ADMIN)
    client.force_login(player(game, 1))
    headers = {"HX-Request": "true", "HX-Target": target} if target else {}
    answer = client.post(reverse("games:end_pause", args=[game.pk]), headers=headers, follow=True)
    assert "That must wait" in answer.text
    assert bool(answer.redirect_chain) == (target is None)


def test_a_vote_whose_last_voter_has_left_waits_on_those_in_favour():
    game = start_game(3)
    agree(game, "stop", 2)
    play.resign(game.pk, player(game, 3))
    assert wanted(game, 2) == []
    seating.replace(game.pk, 1, None, Actor.CLOCK)
    assert wanted(game, 2) == ["Vote on stopping"]
