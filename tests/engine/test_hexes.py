from games.engine.hexes import AROUND, HEXES, distance, nearest_isle


def test_the_board_has_133_hexes_and_356_adjacent_pairs():
    assert len(set(HEXES)) == 133
    assert len({frozenset([hex, other]) for hex in HEXES for other in AROUND[hex]}) == 356


def test_the_centre_touches_six_hexes():
    assert set(AROUND["G6"]) == {"G5", "G7", "F6", "F7", "H6", "H7"}


def test_distance_is_the_fewest_steps():
    for start in HEXES:
        reached, edge, steps = set(), {start}, 0
        while edge:
            assert {distance(start, hex) for hex in edge} == {steps}
            reached |= edge
            edge = {other for hex in edge for other in AROUND[hex]} - reached
            steps += 1


def test_each_corner_has_its_own_isle():
    isles = [nearest_isle(hex) for hex in ("C1", "B11", "L2", "K11")]
    assert isles == ["north-west", "north-east", "south-west", "south-east"]
