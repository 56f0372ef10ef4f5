import pytest

from games.core import play, snapshots
from games.core.models import Actor
from games.core.snapshots import Entry
from games.engine import events as told
from games.engine.actions import Note
from games.history.recap import recap_of
from tests.tables import act, play_until, player, start_game

pytestmark = pytest.mark.django_db
NAMES = {1: "ada", 2: "bo", 3: "cy"}


def test_the_board_page_tells_what_was_missed_until_the_seat_moves(client):
    game = start_game(3, seed=1)
    play_until(game, lambda state: state.turn == 2)
    own_last_row = game.seq
    play_until(game, lambda state: state.turn == 4)
    with play.appending(game.pk) as log:
        log.append(1, Note("agree", 1, "pause"), Actor.PLAYER)
    client.force_login(player(game, 1))
    page = client.get(game.get_absolute_url()).text
    assert "2 tiles sunk" in page
    assert f"replay/?at={own_last_row}&amp;play=1" in page
    act(game, "done")
    assert "Since your last turn" not in client.get(game.get_absolute_url()).text


def test_a_defence_is_no_turn_and_an_undone_rescue_is_no_rescue(monkeypatch):
    entries = [
        Entry(1, 1, (told.TileSunk(1, "F3", "beach"),)),
        Entry(2, 2, (told.Landed("blue1", "B2"),)),
        Entry(3, 2, (told.Undone(2),)),
        Entry(4, 2, (told.TileSunk(2, "F5", "beach"),)),
        Entry(5, 1, (told.Allowed(1, "shark", "E2"), told.Lost(("red1",), "E2", "shark"))),
    ]
    game = start_game()
    monkeypatch.setattr(snapshots, "entries", lambda *arguments: entries)
    recap = recap_of(game, 1, NAMES)
    assert recap[:4] == (1, 1, 0, 1)
    assert [line.text for line in recap.lines] == ["Red\xa01 is lost to the shark on E2."]
