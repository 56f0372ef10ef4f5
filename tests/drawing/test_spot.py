from itertools import pairwise

import pytest
from msgspec.structs import replace

from games.drawing.spot import changed_spots, spots
from games.engine import rulesets
from games.engine.hexes import HEXES, ISLES
from tests.drawing.views import playout, view


def changed(before, after):
    return {spot.place for spot in changed_spots(before, after)}


def test_every_hex_and_isle_has_a_spot():
    assert list(spots(view())) == [f"h-{hex}" for hex in HEXES] + [f"i-{isle}" for isle in ISLES]


def test_a_step_changes_two_spots():
    before = view(explorers={"red1": "F5", "red2": "F6"})
    assert changed(before, view(explorers={"red1": "F4", "red2": "F6"})) == {"F4", "F5"}


def test_landing_changes_the_hex_and_the_isle():
    after = view(safe={"red1": "north-west"})
    assert changed(view(explorers={"red1": "B2"}), after) == {"B2", "north-west"}


def test_the_order_in_which_a_view_lists_pieces_changes_nothing():
    one = view(["shark E2", "whale E2"], explorers={"red1": "F5", "blue1": "F5"})
    other = view(["whale E2", "shark E2"], explorers={"blue1": "F5", "red1": "F5"})
    assert changed(one, other) == set()


def facts(seen):
    """Everything on the board, as (place, what is there)."""
    return {
        *seen.tiles.items(),
        *seen.ships.items(),
        *((isle, explorer) for explorer, isle in seen.safe.items()),
        *((each.hex, (each.kind, seen.creatures.count(each))) for each in seen.creatures),
        *(
            (hex, (explorer, explorer in seen.protected, seen.known_values.get(explorer)))
            for explorer, hex in seen.explorers.items()
        ),
    }


@pytest.mark.parametrize("name", rulesets.CURRENT)
def test_spots_differ_exactly_where_the_view_differs(name):
    for before, after in pairwise(playout(name, seed=1)):
        assert changed(before, after) == {place for place, _ in facts(before) ^ facts(after)}


@pytest.mark.parametrize(
    ("name", "options"), [("survive", []), ("survive", ["open_values"]), ("escape", [])]
)
@pytest.mark.parametrize("seed", range(2))
def test_the_changed_spots_are_those_that_differ_on_the_whole_board(name, options, seed):
    views = list(playout(name, seed, options=options))
    # Forwards, backwards as in an undo, many moves at once, and to a viewer who knows no value.
    pairs = [*pairwise(views), *pairwise(views[::-3]), *pairwise(views[::17])]
    pairs += [(seen, replace(seen, known_values={})) for seen in views[::9]]
    for before, after in pairs:
        old, new = set(spots(before).values()), set(spots(after).values())
        assert set(changed_spots(before, after)) == new - old


def test_a_second_creature_of_a_kind_changes_its_hex():
    assert changed(view(["shark E3"]), view(["shark E3", "shark E3"])) == {"E3"}


def test_a_pairing_changes_its_hex():
    alone = view(["dolphin E3"], explorers={"red1": "E3"})
    assert changed(alone, replace(alone, protected=frozenset(["red1"]))) == {"E3"}
