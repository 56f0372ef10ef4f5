from collections import Counter

import pytest

from games.engine.errors import BadTable
from games.engine.hexes import distance
from games.engine.rulesets.escape.box import BOX
from games.engine.violations import TileFull
from tests.engine.positions import new_game


def test_rings_of_citadel_land_and_rock_surround_the_acropolis():
    tiles = new_game("escape").state.tiles
    rings = Counter((distance("G6", hex), terrain) for hex, terrain in tiles.items())
    assert rings == {(0, "acropolis"): 1, (1, "citadel"): 6, (2, "land"): 12, (3, "rock"): 18}


def test_each_symbol_is_under_three_rocks_two_lands_and_a_citadel():
    dealt = Counter(new_game("escape").position.tiles.values())
    assert dealt == {"acropolis whirlpool": 1} | {
        f"{terrain} {symbol}": count
        for terrain, count in [("rock", 3), ("land", 2), ("citadel", 1)]
        for symbol in ("shark", "octopus", "monster", "dolphin", "ship", "whirlpool")
    }


def test_one_die_shows_a_creature_and_the_other_how_far_it_goes():
    assert Counter(roll.face for roll in BOX.rolls) == {
        f"{creature} {reach}": count
        for creature in ("shark", "octopus", "monster", "dolphin")
        for reach, count in [(1, 2), (2, 2), (3, 1), ("dive", 1)]
    }


@pytest.mark.parametrize(
    ("players", "ships"), [(2, "G2 G10"), (3, "C6 G2 G10 K6"), (4, "C6 G2 G10 K6")]
)
def test_ships_wait_off_the_coast_while_each_seat_places_twelve(players, ships):
    game = new_game("escape", players)
    assert (game.position.ships, game.position.creatures) == (ships.split(), [])
    assert game.play_first_choices("place") == [*range(1, players + 1)] * 12
    assert game.waiting == (1, "move")


def test_three_are_placed_on_a_tile_and_no_more():
    game = new_game("escape").play("place G6", "place G6", "place G6")
    assert game.refuses("place G6", TileFull)


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four(players):
    with pytest.raises(BadTable, match="for 2 to 4 players"):
        new_game("escape", players)
