import pytest

from games.engine.events import TileTurned
from games.engine.hexes import AROUND
from tests.engine.positions import escape


def test_the_rings_sink_from_the_outside_in():
    game = escape(step="sink", F3="citadel ship", F5="land ship", F7="rock ship")
    for hex in ("F7", "F5", "F3"):
        assert game.legal() == [f"sink {hex}"]
        game.play(f"sink {hex}", "done")
    assert game.legal() == ["sink J8"]


def test_any_tile_of_the_ring_may_sink_even_inland():
    game = escape(step="sink", G6="rock ship", **dict.fromkeys(AROUND["G6"], "rock ship"))
    assert len(game.legal()) == 7


def test_with_no_tile_left_the_step_is_skipped():
    game = escape(bare=True, red1="E1", shark="A5", dice=["shark 1"])
    assert game.play("done").waiting == (1, "creature")


@pytest.mark.parametrize(
    ("symbol", "fate"),
    [("shark", "lost"), ("monster", "lost"), ("octopus", "F3"), ("dolphin", "F3 dolphin")],
)
def test_a_creature_appears_in_the_place_of_its_tile(symbol, fate):
    game = escape(step="sink", F3=f"rock {symbol}", blue1="F3").play("sink F3")
    assert (game.where("blue1"), game.position.creatures) == (fate, [f"{symbol} F3"])


def test_a_turned_ship_starts_empty():
    game = escape(step="sink", F3="rock ship", blue1="F3").play("sink F3")
    assert (game.where("blue1"), game.position.ships) == ("F3", ["F3"])


def test_a_whirlpool_takes_everything_around_it_and_turns_no_other_tile():
    game = escape(
        **{"step": "sink", "F3": "rock whirlpool", "F4": "citadel whirlpool", "F5": "land shark"},
        **{"red1": "F4", "red2": "F5", "blue1": "E2 aboard", "blue2": "E3 dolphin"},
        **{"ships": "E2 F1", "dolphin": "E3", "monster": "G2"},
    ).play("sink F3")
    assert game.where("red1", "blue1", "blue2", "red2") == ["lost", "lost", "lost", "F5"]
    assert (game.position.ships, game.position.creatures) == (["F1"], [])
    assert set(game.state.tiles) == {"F5", "J8"}
    assert game.told(TileTurned) == [TileTurned("F3", "whirlpool")]
