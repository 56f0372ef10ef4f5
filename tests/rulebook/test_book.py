import pytest

from games.engine.rulesets import CURRENT
from games.rulebook import RULEBOOKS

every_book = pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)


def test_every_game_has_a_rulebook():
    assert RULEBOOKS.keys() == CURRENT.keys()


@pytest.mark.parametrize(
    "book",
    [
        book.with_options(options)
        for book in RULEBOOKS.values()
        for options in [(), *((option,) for option in book.ruleset.options), book.ruleset.options]
    ],
)
def test_the_tables_account_for_every_tile(book):
    island = len(book.ruleset.board.island)

    assert sum(row.tiles for row in book.terrain_rows()) == island
    assert sum(sum(row.tiles) for row in book.back_rows() + book.hand_rows()) == island


@every_book
def test_every_creature_on_the_dice_is_explained(book):
    assert set(book.creatures) == set(book.with_options(book.ruleset.options).box.species)


def test_counts_and_ranges_are_read_from_the_box():
    book = RULEBOOKS["survive"]

    assert {row.symbol: row.tiles for row in book.back_rows()}["back-whirlpool"] == (0, 2, 4)
    assert [(row.symbol, row.reach) for row in book.creature_rows()] == [
        ("serpent", 1),
        ("shark", 2),
        ("whale", 3),
    ]
