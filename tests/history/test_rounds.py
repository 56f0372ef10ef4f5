import pytest

from games.core import access, snapshots
from games.screen.screen import Screen
from tests.pages import seated, url
from tests.screen.page import ShownPage, rows_spanned
from tests.tables import play_until, player, start_game

pytestmark = pytest.mark.django_db


def frames_for(game, seat, **query):
    return seated(game, seat).get(url("round", game), query).json()["frames"]


def test_the_round_leads_from_the_end_of_my_last_turn_to_the_board_that_i_see():
    game = start_game(3, seed=1, options=["open_values"])
    play_until(game, lambda state: state.turn == 2)
    my_last = game.seq
    play_until(game, lambda state: state.turn == 4)
    now, replayed, at = ShownPage(), ShownPage(), game.seq
    now.apply(Screen(access.visit(game.pk, player(game, 1)), snapshots.latest(game)).frame())
    play_until(game, lambda state: state.turn == 5)
    frames = frames_for(game, 1, at=at)
    assert rows_spanned(frames[0]) == (None, my_last)
    for frame in frames:
        replayed.apply(frame)
    assert (replayed.seq, replayed.places, replayed.drawings) == (at, now.places, now.drawings)


def test_a_kept_tile_is_named_only_to_its_keeper():
    game = start_game(seed=1)
    state = play_until(game, lambda state: any(state.hands.values()))
    keeper = next(seat for seat, hand in state.hands.items() if hand)
    assert "You keep the tile:" in "".join(frames_for(game, keeper))
    assert "the tile:" not in "".join(frames_for(game, 3 - keeper))


@pytest.mark.parametrize(("at", "status"), [("0", 200), ("9" * 30, 200), ("-1", 400), ("x", 400)])
def test_an_odd_row_is_the_last_or_is_refused(at, status):
    game = start_game()
    assert seated(game, 1).get(url("round", game), {"at": at}).status_code == status
