from collections import Counter

import pytest

from games.engine.rulesets.survive.box import STANDARD
from games.engine.rulesets.survive.violations import MustShare, ValueNotLeft
from games.engine.violations import TileFull
from tests.engine.positions import new_game


def test_the_box_holds_the_printed_tiles():
    assert Counter(tile.terrain for tile in STANDARD.tiles) == {
        "beach": 16,
        "forest": 16,
        "mountain": 8,
    }
    assert Counter(tile.back for tile in STANDARD.tiles if tile.terrain == "mountain") == {
        "shark": 1,
        "whirlpool": 4,
        "volcano": 1,
        "cancel-shark": 1,
        "cancel-whale": 1,
    }
    assert Counter(tile.back for tile in STANDARD.tiles) == {
        **{"shark": 6, "whale": 5, "ship": 4, "whirlpool": 6, "volcano": 1},
        **{"dolphin": 4, "wind": 2, "move-serpent": 2, "move-shark": 2, "move-whale": 2},
        **{"cancel-shark": 3, "cancel-whale": 3},
    }


def test_the_die_shows_each_creature_twice():
    assert Counter(roll.face for roll in STANDARD.rolls) == {"shark": 2, "whale": 2, "serpent": 2}


def test_forty_tiles_ring_the_lagoon_and_five_serpents_wait():
    game = new_game("survive")
    assert len(game.state.tiles) == 40
    assert "G6" not in game.state.tiles
    assert game.position.creatures == [f"serpent {hex}" for hex in ("B2", "C11", "G6", "K1", "L11")]
    assert set(STANDARD.board.landings) == {"B2", "C1", "B11", "C11", "K1", "L2", "K11", "L11"}


def test_explorers_are_named_by_colour_and_order_of_placing():
    game = new_game("survive").play("place 4 F5", "place 6 F6", "place 1 F7")
    assert game.position.explorers == {"red1": "F5", "blue1": "F6", "red2": "F7"}
    assert game.position.values == {"red1": 4, "blue1": 6, "red2": 1}


def test_each_value_is_placed_only_as_often_as_a_colour_has_it():
    game = new_game("survive").play("place 6 F5", "place 6 F6")
    assert game.refuses("place 6 F7", ValueNotLeft)


def test_an_explorer_is_placed_on_an_empty_tile():
    assert new_game("survive").play("place 1 E5").refuses("place 1 E5", TileFull)


@pytest.mark.parametrize(
    ("players", "values", "launches"),
    [
        (2, (1, 1, 1, 2, 2, 3, 3, 4, 5, 6), [1, 2] * 2),
        (3, (1, 1, 1, 2, 2, 3, 3, 4, 5, 6), [1, 2, 3] * 2),
        (4, (1, 1, 1, 2, 2, 3, 3, 4, 5, 6), [1, 2, 3, 4] * 2),
        (5, (1, 1, 2, 2, 3, 4, 5, 6), [1, 2, 3, 4, 5, 3, 4, 5]),
        (6, (1, 1, 2, 3, 4, 5, 6), [1, 2, 3, 4, 5, 6, 5, 6]),
    ],
)
def test_seats_take_turns_to_place_explorers_and_then_ships(players, values, launches):
    game = new_game("survive", players)
    assert game.view(1).reserve == {"red": values}
    assert game.play_first_choices("place") == [*range(1, players + 1)] * len(values)
    assert game.play_first_choices("launch") == launches
    assert game.waiting == (1, "move")


def test_28_hexes_can_take_a_starting_ship_and_each_takes_one():
    game = new_game("survive")
    game.play_first_choices("place")
    assert len(game.legal()) == 28
    assert len(game.play("launch E3").legal()) == 27


@pytest.mark.parametrize("options", ["", "crowded_island"])
def test_the_last_two_explorers_of_six_players_join_another_colour(options):
    game = new_game("survive", 6, options)
    for _ in range(40):
        game.play(game.legal()[0])
    for colour in ("white", "orange"):
        own = {hex for name, hex in game.state.explorers.items() if name.startswith(colour)}
        others = set(game.state.explorers.values()) - own
        assert {text.split()[-1] for text in game.legal()} == others
        assert game.refuses(f"place 6 {min(own)}", MustShare)
        game.play(game.legal()[0])
    assert game.waiting == (1, "launch")
