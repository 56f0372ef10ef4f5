import math
from itertools import combinations

import pytest

from games.drawing import layout
from games.drawing.geometry import CENTRES, CORNERS, HALF_HEIGHT, HALF_WIDTH, WHOLE_BOARD
from games.engine import rulesets
from games.engine.hexes import AROUND, HEXES, nearest_isle


def test_hexes_touch_in_the_drawing_exactly_when_they_are_neighbours():
    for one, other in combinations(HEXES, 2):
        apart = math.dist(CENTRES[one], CENTRES[other])
        assert (abs(apart - 2 * HALF_WIDTH) < 1) == (other in AROUND[one])


def test_the_hexes_fill_the_board_from_side_to_side():
    xs, ys = zip(*CENTRES.values(), strict=True)
    assert 0 <= min(xs) - HALF_WIDTH == WHOLE_BOARD.width - max(xs) - HALF_WIDTH <= 5
    assert 0 <= min(ys) - HALF_HEIGHT == WHOLE_BOARD.height - max(ys) - HALF_HEIGHT <= 15


@pytest.mark.parametrize("name", rulesets.CURRENT)
def test_a_landing_hex_lies_beside_its_isle(name):
    for hex in rulesets.named(name).board.landings:
        assert math.dist(CENTRES[hex], CORNERS[nearest_isle(hex)]) < 6 * HALF_WIDTH


@pytest.mark.parametrize("plans", [layout.OPEN_HEX, layout.BELOW_A_SHIP])
@pytest.mark.parametrize("width", [layout.STANDING_WIDTH, layout.CREATURE_WIDTH])
def test_every_piece_gets_a_slot_of_its_own_inside_the_hex(plans, width):
    for count in range(1, 30):
        slots = layout.arrange([width] * count, plans)
        assert len(set(slots)) == count
        for slot in slots:
            assert abs(slot.x) + width * slot.scale / 2 <= HALF_WIDTH + 1
            assert abs(slot.y) + 50 * slot.scale <= HALF_HEIGHT
