"""Every example on the rules pages, played through the engine."""

import pytest

from games.engine.hexes import HEXES
from games.engine.position import describe
from games.rulebook import RULEBOOKS
from games.rulebook.example import play
from games.rulebook.figures import figure

every_example = pytest.mark.parametrize(
    ("book", "example"),
    [
        pytest.param(book, example, id=f"{game}-{name}")
        for game, book in RULEBOOKS.items()
        for name, example in book.examples.items()
    ],
)


@every_example
def test_an_example_comes_out_as_its_page_says(book, example):
    states, refusal = play(book.ruleset, example)
    before, outcome = example.position, example.outcome
    after = describe(states[-1], {})

    assert (refusal and type(refusal)) == outcome.refusal
    assert len(states) - 1 == len(example.actions) - bool(outcome.refusal)
    assert after.explorers == {**before.explorers, **outcome.explorers}
    assert sorted(after.ships) == sorted(outcome.ships)
    assert sorted(after.creatures) == sorted(outcome.creatures)
    assert set(before.tiles) - set(after.tiles) == set(outcome.sunk)


@every_example
def test_nothing_in_an_example_happens_out_of_the_picture(book, example):
    assert set(example.scene) <= set(HEXES)
    for state in play(book.ruleset, example).states:
        creatures = [creature.hex for creature in state.creatures]
        in_use = {*state.tiles, *state.ships, *state.explorers.values(), *creatures}
        assert in_use <= set(example.scene)


@every_example
def test_an_example_puts_its_tiles_where_the_box_could(book, example):
    possible = {
        (hex, str(tile)) for hexes, heap in book.box.heaps for hex in hexes for tile in heap
    }
    assert set(example.position.tiles.items()) <= possible


def test_a_figure_draws_an_arrow_for_each_hex_travelled_and_then_the_result():
    before, after = figure(RULEBOOKS["survive"], "setting-sail").panels

    assert before.diagram.count('class="arrow"') == 3
    assert 'class="arrow"' not in after.diagram


def test_a_figure_of_a_refusal_gives_the_engines_own_reason():
    shown = figure(RULEBOOKS["survive"], "one-sea-move")

    assert [panel.refused for panel in shown.panels] == [False, True]
    assert "already made its sea move" in shown.refusal


def test_a_figure_names_the_roll_and_who_holds_which_tile():
    props = figure(RULEBOOKS["survive"], "defence").props

    assert [prop.name for prop in props] == ["Rolled: shark", "Blue holds: repel a shark"]


def test_a_figure_is_drawn_only_once():
    book = RULEBOOKS["escape"]

    assert figure(book, "dive") is figure(book, "dive")
