import pytest

from games.services import play
from tests.tables import player, start_game
from tests.views.pages import HTMX, seated, url

pytestmark = pytest.mark.django_db
VALUE = 'class="worth"'


@pytest.fixture
def game():
    game = start_game(is_shared=True, options=["open_values"])
    game.seats.filter(number=2).update(user=None, label="bo")
    return game


def page(game, holder=""):
    return seated(game, 1).get(url("table", game), {"holder": holder}).text


def test_the_curtain_falls_with_the_move_that_passes_the_turn(game):
    move = {"seq": 0, "action": "place 4 F5"}
    frame = seated(game, 1).post(f"{url('act', game)}?holder=1", move, headers=HTMX).text
    assert "Pass the device to bo" in frame
    assert VALUE not in frame


def test_only_the_deciding_seat_can_take_up_the_device(game):
    for seq, notation in enumerate(["place 4 F5", "place 5 F6"]):
        play.submit(game.pk, player(game, 1), notation, seq)
    for holder in ("", "2", "7", "x"):
        assert "Pass the device" in page(game, holder)
        assert VALUE not in page(game, holder)
    assert "Pass the device" not in page(game, "1")
    assert page(game, "1").count(VALUE) == 1


def test_resigning_twice_does_not_resign_the_next_player():
    game = start_game(players=3, is_shared=True)
    for _ in range(2):
        seated(game, 1).post(f"{url('resign', game)}?holder=1")
    game.refresh_from_db()
    assert game.resigned == [1]
