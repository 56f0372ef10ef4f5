import pytest

from games.wording.board import describe_board
from tests.engine.positions import escape


@pytest.mark.parametrize(
    ("dolphins", "pieces"),
    [
        ("E2", "red\xa0A (red1) with a dolphin"),
        ("E2 E2", "red\xa0A (red1) with a dolphin; dolphin"),
    ],
)
def test_a_paired_dolphin_is_not_named_again_as_if_it_were_free(dolphins, pieces):
    game = escape(red1="E2 dolphin", dolphin=dolphins)
    own = describe_board(game.ruleset.board, game.view(1))[0]
    assert own.lines[0].startswith(f"E2, sea: {pieces}. Next to")
