"""The fault run's checks can fail."""

from types import SimpleNamespace

from games.core import access, snapshots
from games.screen.screen import Screen
from tests.faults import truth
from tests.faults.pages import Ledger, Move
from tests.screen.page import ShownPage
from tests.tables import act, player, start_game


def test_the_audit_finds_a_lost_move_and_a_row_that_nobody_sent(db):
    game, ledger = start_game(), Ledger()
    act(game, "place 4 F5", "place 4 F6")
    kept, lost = Move(game.pk, 1, 0, "place 4 F5"), Move(game.pk, 1, 2, "place 5 F4")
    ledger.sent = ledger.acknowledged = {kept, lost}
    assert truth.audit(ledger) == ([lost], [f"game {game.pk}, row 2: place 4 F6"])


def test_a_board_that_missed_a_change_is_wrong_even_at_the_right_seq(transactional_db):
    game = start_game()
    page = SimpleNamespace(game=game.pk, seat=1, board=ShownPage())
    visit = access.visit(game.pk, player(game, 1))
    page.board.apply(Screen(visit, snapshots.latest(visit.game)).frame())
    assert truth.wrong_boards([page]) == []
    act(game, "place 4 F5")
    page.board.seq = game.seq
    assert truth.wrong_boards([page]) == [f"game {game.pk}, seat 1: at 1 of 1"]
