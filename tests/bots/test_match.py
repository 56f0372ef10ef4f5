import pytest

from games.bots.match import Match
from games.bots.standings import interval
from games.engine.replay import Replay


def test_each_bot_sits_in_each_seat_in_turn():
    match = Match("survive", ("easy", "normal", "hard"), seed=1)
    assert [match.seats(number) for number in range(4)] == [
        [1, 2, 3],
        [2, 3, 1],
        [3, 1, 2],
        [1, 2, 3],
    ]


def test_a_win_follows_the_bot_and_not_the_seat():
    outcome = Match("escape", ("easy", "random"), seed=1, options=("short_game",)).play(1)
    result = Replay(outcome.record).final_state().result
    assert (outcome.record.names, result.winners) == (["random bot", "easy bot"], (2,))
    assert (outcome.wins, outcome.scores) == ((1, 0), result.scores[::-1])


def test_a_tie_is_split():
    outcome = Match("survive", ("random",) * 4, seed=1).play(0)
    assert (outcome.scores, outcome.wins) == ((0,) * 4, (0.25,) * 4)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)
