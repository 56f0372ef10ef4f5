"""What the tiles, ships and creatures say of an explorer's hex: its ways home, and its perils."""

import numpy as np

from games.bots.learned.features import layout
from games.bots.learned.features.compiling import inner
from games.bots.learned.features.grid import (
    FAR,
    GAPS,
    ON_BOARD,
    SIZE,
    STEPS,
    Array,
    least_around,
    spread,
)
from games.bots.learned.features.layout import HEIGHTS, ROLES, SIGHT, WAYS, Record, numbers

_LONGEST_WAY = 9
_HORIZONS = 3
"""A tile may sink next, within a round, or within three."""
_NEARNESS = np.where(np.arange(SIGHT + 1) < SIGHT, 0.6 ** np.arange(SIGHT + 1), 0)
_CROWDING = (0.6**GAPS).astype(np.float32)
_OFF_BOARD = np.where(ON_BOARD, 0, FAR).astype(np.uint8)

OF_EXPLORERS = numbers(
    *("value", "aboard", "swimming", "standing", "protected", "spent"),
    *(("home_is", 4), "from_home", "voyage", "voyage_is_short", "wary_voyage"),
    *("swim", "wary_swim", "wary_swim_is_short", "coast"),
    *(("odds", ROLES), ("near", ROLES), ("crowd", ROLES), ("beside", ROLES), ("here", ROLES)),
    *("height", "may_sink", ("sinks", _HORIZONS), "respite", ("engulfed", _HORIZONS)),
    *("deadly_back", "ship_back", "guard_back"),
)


@inner
def chart_waters(table: Record, chart: Record) -> None:
    """How far each kind of creature is from each hex, and then what each way home costs."""
    tolls, gaps, ways = np.empty((max(ROLES, WAYS), SIZE), np.uint8), chart.gaps, chart.ways
    for role in range(ROLES):
        for cell in range(SIZE):
            tolls[role, cell] = FAR if table.heights[cell] else max(1, _OFF_BOARD[cell])
            gaps[role, cell] = 0 if table.herds[role, cell] else FAR
        for cell in range(SIZE):
            if table.herds[role, cell]:
                for other in range(SIZE):
                    chart.crowding[role, other] += table.herds[role, cell] * _CROWDING[cell, other]
    spread(gaps.reshape(-1), tolls.reshape(-1), SIGHT - 1)

    # In quarters of a hex.
    for cell in range(SIZE):
        land, ship, off = table.heights[cell] > 0, min(2, table.ships[cell]), _OFF_BOARD[cell]
        eater, tipper = gaps[layout.EATER, cell], gaps[layout.TIPPER, cell]
        swallower = gaps[layout.SWALLOWER, cell]
        dread = 11 * (swallower == 0) + 4 * (swallower <= 1) + (swallower <= 2)
        sail = 4 + 6 * land + 3 * ship
        wary_sail = sail + dread + 9 * (tipper == 0) + (tipper <= 1) + (tipper <= 3)
        wary_swim = 4 + dread + 11 * (eater == 0) + 3 * (eater <= 2) + (eater <= 4)
        tolls[layout.SAIL, cell] = max(off, sail + 8 * (min(tipper, swallower) == 0))
        tolls[layout.WARY_SAIL, cell] = max(off, wary_sail)
        tolls[layout.SWIM, cell] = max(off, 1 if land else 4)
        tolls[layout.WARY_SWIM, cell] = max(off, 2 if land else wary_swim)
    for way in range(WAYS):
        for cell in range(SIZE):
            ways[way, cell] = FAR if table.from_home[cell] else tolls[way, cell]
    spread(ways.reshape(-1), tolls.reshape(-1), _LONGEST_WAY)


@inner
def way_home(table: Record, chart: Record, way: int, cell: int) -> float:
    """In hexes, of which one with something in the way counts as several."""
    return min(14.0, least_around(chart.ways[way], cell) / 4) if table.from_home[cell] else 0.0


@inner
def describe_waters(table: Record, chart: Record, explorers: Array, rows: Array) -> None:
    # By height, the chance that a tile has sunk by each horizon, and the turns until it does.
    sinks, respite, lower = np.zeros((_HORIZONS, HEIGHTS)), np.zeros(HEIGHTS), 0.0
    for height in range(1, HEIGHTS):
        alike = max(1.0, table.alike[height])
        for horizon, turns in enumerate((1.0, 1.0 * table.players, 3.0 * table.players)):
            sinks[horizon, height] = min(1.0, max(0.0, (turns - lower) / alike))
        respite[height] = (lower + alike / 2) / table.players
        lower += table.alike[height]

    for n in range(len(explorers)):
        explorer, row = explorers[n], rows[n]
        cell, height = int(explorer.cell), table.heights[explorer.cell]
        row.value, row.aboard, row.protected = (
            explorer.value,
            explorer.is_aboard,
            explorer.is_protected,
        )
        row.standing, row.swimming = height > 0, height == 0 and not explorer.is_aboard
        _describe_ways(table, chart, cell, row)
        _describe_creatures(table, chart, cell, row)

        for step in STEPS:
            beside = table.heights[cell + step]
            if beside:
                row.coast += 1
                if table.whirls_land or not height:
                    whirls = table.backs[layout.WHIRLING, beside]
                    for horizon in range(_HORIZONS):
                        row.engulfed[horizon] += whirls * sinks[horizon, beside]
        if height:
            row.height, row.respite = height, respite[height]
            row.may_sink = sinks[0, height] > 0 and row.coast < len(STEPS)
            row.deadly_back = table.backs[layout.DEADLY, height]
            row.ship_back = table.backs[layout.SHIP_BACK, height]
            row.guard_back = table.backs[layout.GUARD_BACK, height]
            for horizon in range(_HORIZONS):
                row.sinks[horizon] = sinks[horizon, height]
                row.engulfed[horizon] += row.deadly_back * sinks[horizon, height]
        # Small chances, which would otherwise be lost among the other numbers.
        row.sinks[0], row.engulfed[0] = np.sqrt(row.sinks[0]), np.sqrt(row.engulfed[0])


@inner
def _describe_ways(table: Record, chart: Record, cell: int, row: Record) -> None:
    row.from_home = from_home = table.from_home[cell]
    if from_home < len(row.home_is):
        row.home_is[from_home] = 1
    row.voyage = way_home(table, chart, layout.SAIL, cell)
    row.wary_voyage = way_home(table, chart, layout.WARY_SAIL, cell)
    row.swim = way_home(table, chart, layout.SWIM, cell)
    row.wary_swim = way_home(table, chart, layout.WARY_SWIM, cell)
    row.voyage_is_short, row.wary_swim_is_short = 3 / (3 + row.voyage), 3 / (3 + row.wary_swim)


@inner
def _describe_creatures(table: Record, chart: Record, cell: int, row: Record) -> None:
    for role in range(ROLES):
        # One who stands on a tile is told how it will be once that has sunk.
        gap = least_around(chart.gaps[role], cell) + 1 if row.standing else chart.gaps[role, cell]
        gap = min(SIGHT, int(gap))
        row.crowd[role] = min(3.0, chart.crowding[role, cell])
        row.odds[role] = 3 * table.odds[role, gap] * (row.crowd[role] > 0)
        row.near[role], row.beside[role], row.here[role] = _NEARNESS[gap], gap == 1, gap == 0
