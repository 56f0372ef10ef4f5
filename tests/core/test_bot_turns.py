from datetime import timedelta

import pytest
from msgspec.structs import replace

from games.clocks import seating
from games.core import bot_turns, bots_pace, play
from games.core.models import Actor, Seat
from games.engine.course import Course
from games.engine.state import Step, View
from tests.accounts.factories import UserFactory
from tests.clocks.passing import bot_decision
from tests.tables import make_any_move, player, start_game, state_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    return start_game(users=["easy", UserFactory(), "normal"])


def test_a_game_is_due_only_while_the_decision_is_a_bots(game):
    assert bot_turns.SCHEDULE.upcoming(5) == [(game.pk, game.bot_due)]
    decision = bot_decision(game)
    bot_turns.answer(decision, decision.view.legal[0])
    assert game.actions.get(seq=1).actor == Actor.BOT
    assert bot_turns.SCHEDULE.upcoming(5) == []
    make_any_move(game)
    assert bot_decision(game).level == "normal"


def test_only_one_of_two_workers_gets_the_claim(game):
    assert bot_turns.SCHEDULE.claim(game.pk, game.bot_due)
    assert bot_turns.SCHEDULE.claim(game.pk, game.bot_due) is None


def test_a_bot_is_asked_with_its_own_view_and_its_own_values(game):
    first = bot_decision(game)
    bot_turns.answer(first, first.view.legal[0])
    make_any_move(game)
    third = bot_decision(game)
    assert isinstance(third.view, View)
    assert (third.view.viewer, third.memory) == (3, {})
    bot_turns.answer(third, third.view.legal[0])
    assert bot_decision(game).memory == {"red1": first.view.legal[0].value}


def test_an_answer_is_dropped_if_the_game_moved_on_and_the_bot_is_asked_again(game):
    decision = bot_decision(game)
    play.resign(game.pk, player(game, 2))
    bot_turns.answer(decision, decision.view.legal[0])
    assert bot_decision(game).seq == 1


def test_a_claim_that_was_overtaken_leaves_the_new_due_time_alone(game):
    claim = bot_turns.SCHEDULE.claim(game.pk, game.bot_due)
    play.resign(game.pk, player(game, 2))
    assert bot_turns.pending(claim) is None
    assert bot_decision(game)


@pytest.mark.parametrize(
    ("changes", "pause", "thinking"),
    [
        ({}, 0.25, 0),
        ({"turn": 1, "step": Step.MOVE}, 0.7, 0),
        ({"turn": 1, "step": Step.DEFEND}, 0.4, 0.3),
        ({"turn": 1, "step": Step.DEFEND, "resigned": {2}}, 0, 0),
    ],
)
def test_bots_pause_for_whoever_is_still_playing(game, changes, pause, thinking):
    state, seats = replace(state_of(game), **changes), game.seats.all()
    due = bots_pace.due(Course(game.rules, state), seats, game.updated)
    assert due == game.updated + timedelta(seconds=pause)
    assert bots_pace.least_thinking(state, seats) == thinking


def test_bots_pause_for_the_others_at_a_shared_device_that_its_host_has_left(game):
    seats = [Seat(number=1, bot="easy"), game.seats.get(number=2), Seat(number=3, label="cy")]
    course = Course(game.rules, replace(state_of(game), resigned={2}))
    assert bots_pace.due(course, seats, game.updated) > game.updated


def test_a_game_joins_the_deserted_when_its_last_person_goes_and_leaves_them_on_a_return(game):
    def queues():
        return [len(queue.upcoming(5)) for queue in (bot_turns.SCHEDULE, bot_turns.DESERTED)]

    seating.replace(game.pk, 2, None, Actor.CLOCK)
    assert queues() == [0, 1]
    seating.take_back(game.pk, player(game, 2))
    assert queues() == [1, 0]
    play.resign(game.pk, player(game, 2))
    assert queues() == [0, 1]
