"""What the network is told. Compiled code checks no index, so one test has it do so."""

import os
import subprocess
import sys

import numpy as np
import pytest

from games.bots.learned.features import grid
from games.bots.learned.features.describing import ROW, SEAT, describe
from games.bots.learned.features.packing import Packer
from games.bots.learned.forecasts import all_known, face_up
from games.bots.learned.model import shipped
from games.engine.hexes import HEXES, distance
from games.engine.pieces import COLOUR_OF
from tests.bots.test_forecasts import every_table, played
from tests.bots.test_tactics import TIME_TO_SPARE
from tests.engine.positions import escape, survive
from tests.engine.records import ROOT


def described(rules, states):
    pack = Packer(states[-1], all_known(rules, shipped(rules.name), states[-1]))
    return describe(list(map(pack, states)), states[-1].players).inputs


def told(game, name):
    """Of that explorer, and of the first seat."""
    inputs = described(game.ruleset, [game.state])
    row = inputs.rows[list(game.state.explorers).index(name)]
    return row.view(ROW)[0], inputs.seats[0, 0].view(SEAT)[0]


@pytest.mark.parametrize("start", [HEXES[0], "F1", "G6", "H12", HEXES[-1]])
def test_costs_spread_over_the_flat_grid_as_over_the_board(start):
    costs = np.full(2 * grid.SIZE, grid.FAR, np.uint8)
    costs[grid.CELL[start]] = 0
    tolls = np.tile(np.where(grid.ON_BOARD, 1, grid.FAR).astype(np.uint8), 2)
    grid.spread.py_func(costs, tolls, steps=16)
    assert [costs[grid.CELL[hex]] for hex in HEXES] == [distance(start, hex) for hex in HEXES]
    assert set(costs[grid.SIZE :]) == {grid.FAR}


def test_a_crew_needs_a_point_for_each_hex_and_one_to_land():
    row, seat = told(survive(**TIME_TO_SPARE, ships="B4", red1="B4 aboard"), "red1")
    assert (row["aboard"], row["sole_captain"], row["voyage"], row["need"]) == (1, 1, 2, 3)
    assert (list(row["home_in"]), seat["points"]) == ([1, 1, 1], 3)


def test_a_ship_in_the_way_makes_the_voyage_longer():
    row, _seat = told(escape(ships="B4 B2", red1="B4 aboard"), "red1")
    assert row["voyage"] > 2


def test_a_creature_does_not_cross_the_island():
    near, _seat = told(survive(**TIME_TO_SPARE, red1="F5", shark="E4"), "red1")
    far, _seat = told(survive(**TIME_TO_SPARE, red1="F5", shark="F8"), "red1")
    assert near["eaten"] > far["eaten"] == 0


def test_the_last_berth_is_thought_to_go_to_the_more_valuable():
    crew = {"red1": "F5 aboard", "red2": "F5 aboard", "red3": "G5", "red4": "G5"}
    game = survive(**TIME_TO_SPARE, ships="F5", values={"red3": 1, "red4": 6}, **crew)
    assert told(game, "red4")[0]["has_berth"] > 0.9 > 0.1 > told(game, "red3")[0]["has_berth"]


@every_table
def test_every_number_is_modest(name, players, options):
    rules, states, _actions = played(name, players, options)
    inputs = described(rules, states)
    assert abs(inputs.rows).max() < 50 > abs(inputs.seats).max()


def test_the_fullest_position_that_a_record_can_hold_has_a_forecast():
    everyone = {name: HEXES[n % 2 - 1] for n, name in enumerate(COLOUR_OF)}
    island = survive(**TIME_TO_SPARE).state.tiles
    fleet = " ".join(hex for hex in HEXES if hex not in island)
    game = survive(players=6, **TIME_TO_SPARE, **everyone, ships=fleet, whale="A3 " * 100)
    [forecast] = face_up(game.ruleset, [game.state])
    assert sum(forecast.winning) == pytest.approx(1)


@pytest.mark.thorough
def test_no_index_is_out_of_bounds(tmp_path):
    code = (
        "from tests.bots.test_features import *\n"
        "from tests.bots.test_forecasts import TABLES\n"
        "for table in TABLES: test_every_number_is_modest(*table)\n"
        "test_the_fullest_position_that_a_record_can_hold_has_a_forecast()"
    )
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=checked, check=True)
