"""News that asks for something says so once that is no longer wanted."""

import pytest

from games.clocks import halts, seating, vacations, votes
from games.core import play
from games.core.models import Actor
from games.inbox import reading
from games.inbox.models import Kind
from tests.accounts.factories import UserFactory
from tests.clocks.test_absence import wait
from tests.tables import make_any_move, player, start_game

pytestmark = pytest.mark.usefixtures("traveller")

LAPSED = "That no longer applies."


def detail(user, kind):
    [item] = reading.worded(reading.news_of(user).filter(kind=kind))
    return item.words.detail


def test_a_warning_gives_its_time_until_the_player_takes_a_vacation(traveller):
    ada = player(start_game(), 1)
    wait(traveller, days=5)
    assert "Monday 10 March, 12:00 UTC" in detail(ada, Kind.ABSENCE_WARNING)
    vacations.begin(ada, 3)
    assert detail(ada, Kind.ABSENCE_WARNING) == LAPSED


@pytest.mark.parametrize(
    "ending",
    [
        make_any_move,
        lambda game: seating.replace(game.pk, 1, UserFactory(), Actor.ADMIN),
        lambda game: play.resign(game.pk, player(game, 1)),
        lambda game: halts.void(game.pk, Actor.ADMIN),
    ],
)
def test_nobody_reads_that_a_player_can_be_replaced_once_they_cannot(traveller, ending):
    game = start_game(3)
    told = [(player(game, 1), Kind.ABSENT), (player(game, 2), Kind.OTHER_ABSENT)]
    wait(traveller, days=7)
    assert LAPSED not in [detail(*one) for one in told]
    ending(game)
    assert [detail(*one) for one in told] == [LAPSED, LAPSED]


def test_a_vote_a_pause_and_a_stand_in_each_pass():
    game = start_game()
    ada, bo = player(game, 1), player(game, 2)
    votes.agree(game.pk, ada, "pause")
    assert "would like to pause" in detail(bo, Kind.VOTE_OPENED)
    votes.agree(game.pk, bo, "pause")
    assert detail(bo, Kind.VOTE_OPENED) == LAPSED
    assert "Any player may end" in detail(ada, Kind.PAUSED)
    halts.end_pause(game.pk, bo)
    assert detail(ada, Kind.PAUSED) == LAPSED
    seating.replace(game.pk, 1, None, Actor.CLOCK)
    assert detail(ada, Kind.BOT_IN_MY_SEAT) == "You can take it back."
    seating.take_back(game.pk, ada)
    assert detail(ada, Kind.BOT_IN_MY_SEAT) == LAPSED
