import pytest

from games.engine.record import convert_record
from games.engine.replay import Replay
from games.engine.routes import routes


def ways(subject, ruleset="survive", viewer=1, **position):
    """Each route by its last action."""
    position.setdefault("tiles", {"J8": "mountain volcano"} if ruleset == "survive" else {})
    game = Replay(
        convert_record({"format": 1, "ruleset": ruleset, "players": 2, "position": position})
    )
    found = routes(game.ruleset, game.ruleset.view(game.opening.state, viewer), subject)
    return {str(route.actions[-1]): route for route in found}


def spelt(route):
    return ", ".join(map(str, route.actions))


def test_an_explorer_walks_boards_and_has_one_sea_move():
    tiles = {"F3": "beach wind", "F4": "beach wind", "F5": "mountain volcano"}
    found = ways("move red1", tiles=tiles, explorers={"red1": "F5"}, ships=["F2"])
    assert spelt(found["board red1 F2"]) == "move red1 F4, move red1 F3, board red1 F2"
    assert spelt(found["move red1 F6"]) == "move red1 F6"
    assert "move red1 F7" not in found
    assert not any(route.is_final or route.lost for route in found.values())


def test_a_ship_goes_round_a_whale_and_is_warned_of_it():
    found = ways("sail A3", explorers={"red1": "A3 aboard"}, ships=["A3"], creatures=["whale A4"])
    assert (found["sail A3 A4"].tipped, found["sail A3 A4"].lost) == (("red1",), ())
    assert spelt(found["sail B5 A5"]) == "sail A3 B4, sail B4 B5, sail B5 A5"


def test_jumping_to_a_shark_is_fatal():
    found = ways("move red1", explorers={"red1": "A3 aboard"}, ships=["A3"], creatures=["shark A3"])
    assert found["jump red1"].lost == ("red1",)


@pytest.mark.parametrize("tile", ["wind", "cancel-shark"])
def test_a_warning_names_only_ones_own_and_counts_on_no_defence(tile):
    found = ways(
        "steer shark A3",
        step="creature",
        roll="shark",
        explorers={"red1": "A4", "blue1": "A4"},
        creatures=["shark A3"],
        hands={"2": [tile]},
    )
    assert found["steer shark A3 A4"].lost == ("red1",)
    assert found["steer shark A3 A4"].is_final
    assert not found["steer shark A3 B3"].is_final
    assert "steer shark A4 A5" not in found


def test_in_escape_a_swimmer_swims_and_then_lands():
    found = ways("move red1", "escape", explorers={"red1": "C2", "red2": "M5"})
    assert spelt(found["land red1"]) == "move red1 B2, land red1"


@pytest.mark.parametrize("viewer", [2, None])
def test_only_the_deciding_seat_is_told(viewer):
    assert ways("move red1", viewer=viewer, explorers={"red1": "A3"}) == {}
