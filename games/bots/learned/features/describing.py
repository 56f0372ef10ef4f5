"""Works out every number for many packed positions at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots.learned.features import berths, dangers, queues, turns, waters
from games.bots.learned.features.berths import describe_berths
from games.bots.learned.features.compiling import compiled
from games.bots.learned.features.dangers import describe_dangers
from games.bots.learned.features.grid import Array
from games.bots.learned.features.layout import CHART, EXPLORER, TABLE
from games.bots.learned.features.packing import Packed
from games.bots.learned.features.queues import describe_queues
from games.bots.learned.features.turns import describe_turns
from games.bots.learned.features.waters import chart_waters, describe_waters
from games.bots.learned.network import Inputs

ROW = np.dtype([name for part in (waters, berths, queues, dangers) for name in part.OF_EXPLORERS])
SEAT = np.dtype([*turns.OF_SEATS, *queues.OF_SEATS])
NAMES = (*(ROW.names or ()), *(SEAT.names or ()))


class Described(NamedTuple):
    tables: Array
    explorers: Array
    """Those in play in each position, end to end."""
    needs: Array
    """Roughly how many move points each is from home."""
    inputs: Inputs


def describe(positions: Sequence[Packed], seats: int) -> Described:
    """`seats` is as many as the largest table has."""
    tables = np.frombuffer(b"".join([table for table, _explorers in positions]), TABLE)
    explorers = np.frombuffer(b"".join([explorers for _table, explorers in positions]), EXPLORER)
    of_rows = np.zeros((len(explorers), ROW.itemsize // 4), np.float32)
    of_seats = np.zeros((len(tables), seats, SEAT.itemsize // 4), np.float32)
    rows = of_rows.view(ROW).ravel()
    groups = _describe(tables, explorers, rows, of_seats.view(SEAT)[:, :, 0])
    needs = rows["need"].copy()
    # Before it has learned anything, the network then heads for home.
    return Described(tables, explorers, needs, Inputs(of_rows, of_seats, groups, 1 - 0.2 * needs))


@compiled
def _describe(tables: Array, everyone: Array, all_rows: Array, all_seats: Array) -> Array:
    groups, start = np.empty(len(everyone), np.intp), 0
    for n in range(len(tables)):
        table, chart, seats = tables[n], np.zeros(1, CHART), all_seats[n]
        explorers, rows = (
            everyone[start : start + table.count],
            all_rows[start : start + table.count],
        )
        describe_turns(table, explorers, seats)
        chart_waters(table, chart[0])
        describe_waters(table, chart[0], explorers, rows)
        describe_berths(table, chart[0], explorers, rows)
        describe_queues(table, explorers, rows, seats)
        describe_dangers(table, explorers, rows, seats)
        for explorer in explorers:
            groups[start], start = n * len(seats) + explorer.seat, start + 1
    return groups
