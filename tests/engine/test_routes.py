import pytest

from games.engine.record import convert_record
from games.engine.replay import Replay
from games.engine.routes import Route, _extend, risky_steps, routes
from tests.engine.positions import survive
from tests.screen.games import snapshots_of


def ways(ruleset="survive", viewer=1, options=(), **position):
    """Each route by its last action."""
    position.setdefault("tiles", {"J8": "mountain volcano"} if ruleset == "survive" else {})
    table = {"ruleset": ruleset, "players": 2, "options": list(options)}
    game = Replay(convert_record({"format": 1, **table, "position": position}))
    found = routes(game.ruleset, game.ruleset.view(game.opening.state, viewer))
    return {str(route.actions[-1]): route for route in found}


def spelt(route):
    return ", ".join(map(str, route.actions))


def test_an_explorer_walks_boards_and_has_one_sea_move():
    tiles = {"F3": "beach wind", "F4": "beach wind", "F5": "mountain volcano"}
    found = ways(tiles=tiles, explorers={"red1": "F5"}, ships=["F2"])
    assert spelt(found["board red1 F2"]) == "move red1 F4, move red1 F3, board red1 F2"
    assert spelt(found["move red1 F6"]) == "move red1 F6"
    assert "move red1 F7" not in found
    assert not any(route.is_final or route.lost for route in found.values())


def test_a_ship_goes_round_a_whale_and_is_warned_of_it():
    found = ways(explorers={"red1": "A3 aboard"}, ships=["A3"], creatures=["whale A4"])
    assert (found["sail A3 A4"].tipped, found["sail A3 A4"].lost) == (("red1",), ())
    assert spelt(found["sail B5 A5"]) == "sail A3 B4, sail B4 B5, sail B5 A5"


def test_jumping_to_a_shark_is_fatal():
    found = ways(explorers={"red1": "A3 aboard"}, ships=["A3"], creatures=["shark A3"])
    assert found["jump red1"].lost == ("red1",)


@pytest.mark.parametrize("tile", ["wind", "cancel-shark"])
def test_a_warning_names_only_ones_own_and_counts_on_no_defence(tile):
    found = ways(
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
    found = ways("escape", explorers={"red1": "C2", "red2": "M5"})
    assert spelt(found["land red1"]) == "move red1 B2, land red1"


@pytest.mark.parametrize("viewer", [2, None])
def test_only_the_deciding_seat_is_told(viewer):
    assert ways(viewer=viewer, explorers={"red1": "A3"}) == {}


@pytest.mark.parametrize(
    ("before", "parties"), [([], ["land red1, land red2"]), (["move red9 M4", "move red3 F3"], [])]
)
def test_a_crew_lands_at_once_if_the_points_are_enough_for_all(before, parties):
    game = survive(ships="B2", red1="B2 aboard", red2="B2 aboard", red3="F4", F4="beach wind")
    game.play(*before)
    found = routes(game.ruleset, game.view(1))
    assert [spelt(route) for route in found if spelt(route).count("land") > 1] == parties


@pytest.mark.parametrize(
    ("ruleset", "options"),
    [("survive", ["dolphins_and_dive_dice"]), ("survive", []), ("escape", [])],
)
def test_the_quick_search_for_risks_misses_none(ruleset, options):
    risks = 0
    for snapshot in snapshots_of(ruleset, 2, options):
        rules, state = snapshot.rules, snapshot.state
        tried = (one for one in state.choices if one.verb not in ("sink", "allow", "defend"))
        ways = (_extend(rules, state, Route(()), action)[1] for action in tried)
        harmful = {way.actions[0] for way in ways if way.lost or way.tipped}
        found = risky_steps(rules, snapshot.view(state.seat))
        assert {step.actions[0] for step in found} == harmful
        risks += len(harmful)
    assert risks > 5


@pytest.mark.parametrize(("other", "lost"), [("red2", 1), ("blue1", 0)])
def test_a_warning_looks_past_the_pick_of_whom_a_dolphin_leaves(other, lost):
    found = ways(
        options=["dolphins_and_dive_dice"],
        step="creature",
        roll="dolphin 1",
        explorers={"red1": "E2 dolphin", other: "E2 dolphin"},
        creatures=["dolphin E2", "dolphin E2", "shark E2"],
    )
    assert len(found["steer dolphin E2 E3"].lost) == lost


def test_a_warning_counts_the_crew_that_one_dolphin_cannot_save():
    found = ways(
        options=["dolphins_and_dive_dice"],
        explorers={"red1": "E3 aboard", "red2": "E3 aboard"},
        ships=["E3"],
        creatures=["dolphin E2", "whale E2", "shark E2"],
    )
    assert (len(found["sail E3 E2"].lost), len(found["sail E3 E2"].tipped)) == (1, 1)
