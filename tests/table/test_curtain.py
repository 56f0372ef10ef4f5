"""A curtain falls when, and only when, the deciding seat has something to hide."""

import random

import pytest
from msgspec.structs import replace

from games.core import access, play
from games.core.models import Actor
from games.core.shared_device import next_holder, viewer_at
from tests.accounts.factories import UserFactory
from tests.one_device import shared_game
from tests.pages import seated, url
from tests.tables import start_game

pytestmark = pytest.mark.django_db


def moments(game):
    """Each moment of a random game, on a device that nobody has taken up."""
    visit, rng = access.visit(game.pk, game.host), random.Random(1)
    with play.appending(game.pk) as log:
        while not (state := log.now.state).result:
            yield visit, log.now
            log.append(state.seat, rng.choice(state.choices), Actor.PLAYER)


@pytest.mark.parametrize("options", [[], ["open_values"], ["two_colours"]])
def test_the_curtain_falls_exactly_when_a_seat_sees_more_than_the_table(options):
    fell = set()
    for visit, now in moments(shared_game("Bo", options=options)):
        seat = now.state.seat
        own = replace(now.view(seat), viewer=None, legal=(), reserve={})
        sees_more = own != now.view(None) or any(now.view(seat).reserve.values())
        expected = (None, seat) if sees_more else (seat, None)
        assert (viewer_at(visit, now), next_holder(visit, now)) == expected
        fell.add(sees_more)
    assert fell == ({True} if options == ["open_values"] else {True, False})


def test_escape_needs_no_curtain():
    for visit, now in moments(shared_game("Bo", ruleset="escape")):
        assert (viewer_at(visit, now), next_holder(visit, now)) == (now.state.seat, None)


def test_equal_values_are_no_secret():
    game = shared_game("Bo", options=["all_equal"])
    assert seated(game, 1).get(url("table", game)).context["view"].viewer == 1


def test_somebody_alone_with_bots_needs_no_curtain():
    game = start_game(users=["easy", UserFactory()], is_shared=True, seed=1)
    for visit, now in moments(game):
        assert (viewer_at(visit, now), next_holder(visit, now)) == (2, None)
