import html
import re

import pytest

from games.core import play
from tests.accounts.factories import UserFactory
from tests.one_device import about_to_keep_a_dolphin, play_on
from tests.pages import HTMX, seated, url
from tests.tables import act, player, start_game, state_of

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
    assert "For bo’s eyes only" in frame
    assert VALUE not in frame


def test_only_the_deciding_seat_can_take_up_the_device(game):
    for seq, notation in enumerate(["place 4 F5", "place 5 F6"]):
        play.submit(game.pk, player(game, 1), notation, seq)
    for holder in ("", "2", "7", "x"):
        assert "eyes only</h2>" in page(game, holder)
        assert VALUE not in page(game, holder)
    assert "eyes only</h2>" not in page(game, "1")
    assert page(game, "1").count(VALUE) == 1


def test_resigning_twice_does_not_resign_the_next_player():
    game = start_game(players=3, is_shared=True)
    for _ in range(2):
        seated(game, 1).post(f"{url('resign', game)}?holder=1")
    game.refresh_from_db()
    assert game.resigned == [1]


KEPT = "You keep the tile: dolphin."


def test_the_frame_that_passes_the_turn_to_a_bot_redraws_the_log():
    game, sinking = about_to_keep_a_dolphin()
    act(game, sinking)
    assert KEPT in page(game, "1")
    while game.to_act == 1:
        move = {"seq": game.seq, "action": str(state_of(game).choices[-1])}
        frame = seated(game, 1).post(f"{url('act', game)}?holder=1", move, headers=HTMX).text
        game.refresh_from_db()
    [log] = re.findall('<ol id="log">(.*?)</ol>', frame)
    assert "Ada</bdi> keeps the tile." in log
    assert KEPT not in frame


def test_help_is_the_holders_on_the_board_and_on_its_own_page():
    game, sinking = about_to_keep_a_dolphin()
    device = seated(game, 1)

    def unseen_dolphins():
        [address] = re.findall('id="advice" class="advice" hx-get="(.*?)"', page(game, "1"))
        first = device.get(html.unescape(address))
        again = dict(re.findall(r'type="hidden" name="(holder|since)" value="(.*?)"', first.text))
        assert device.get(url("advice", game), again).context["unseen"] == first.context["unseen"]
        backs = (back for _terrain, _standing, backs in first.context["unseen"] for back in backs)
        return sum(count for back, _name, count in backs if back == "dolphin")

    before = unseen_dolphins()
    act(game, sinking)
    assert unseen_dolphins() == before - 1


def test_a_hand_does_not_come_back_unasked_with_the_decision():
    game, sinking = about_to_keep_a_dolphin()
    device, held = seated(game, 1), {"holder": 1, "since": game.seq}
    act(game, sinking)
    assert KEPT in device.get(url("table", game), held).text
    play_on(game, lambda state: state.seat != 1)
    play_on(game, lambda state: state.seat == 1)
    for name in ("table", "refresh", "log", "in_words", "advice"):
        assert KEPT not in (text := device.get(url(name, game), held).text)
        assert VALUE not in text
    assert device.get(url("advice", game), held).context["view"].viewer is None
    [link] = re.findall(r'href="([^"]*)">I am Ada', device.get(url("table", game), held).text)
    assert KEPT in device.get(url("table", game) + html.unescape(link)).text


def test_somebody_alone_with_bots_keeps_the_device():
    game = start_game(users=[UserFactory(), "easy"], is_shared=True)
    play_on(game, lambda state: len(state.explorers) == 2)
    board = seated(game, 1).get(url("table", game), {"holder": 1, "since": 0})
    assert board.context["view"].viewer == 1
