import pytest

from games.engine.state import Step
from games.wording.errors import say
from games.wording.steps import NOT_NOW
from tests.engine.positions import escape, survive


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("move blue9 M5", "Blue\N{NO-BREAK SPACE}K is not yours to move"),
        ("sink J8", "You cannot do that now. Make your moves, or end them"),
        ("play move-whale A5 A6", "You hold no “move a whale” tile"),
    ],
)
def test_a_refusal_is_said_in_the_words_of_the_board(action, words):
    assert say(survive().refusal(action)) == words


def test_a_refused_pick_names_those_on_offer_as_the_board_does():
    game = escape(step="sink", F3="rock dolphin", red1="F3", blue2="F3").play("sink F3")
    assert say(game.refusal("pick red9")).split() == ["Pick", "one", "of", "red", "A,", "blue", "B"]


def test_every_step_with_a_decision_can_say_what_is_due():
    assert set(NOT_NOW) == set(Step) - {Step.ROLL, Step.OVER}
