"""Who shares each explorer's place, and the ship that it is on or would do best to board."""

import numpy as np

from games.bots.learned.features import layout
from games.bots.learned.features.compiling import inner
from games.bots.learned.features.grid import GAPS, SIZE, STEPS, Array, least_around
from games.bots.learned.features.layout import SEATS, SIGHT, Record, numbers
from games.bots.learned.features.waters import way_home
from games.engine.pieces import SHIP_ROOM

NEVER = 20.0
"""The move points that stand for any longer way home."""
_RANGE = 7
_PULL = np.exp(0.45 - 0.45 * np.arange(_RANGE + 1))
"""By the steps to a ship, how likely an explorer is to take up a berth there."""

_SHIP = np.dtype(
    [
        *[(name, "i8") for name in ("cell", "room", "most")],
        *numbers("voyage", "wary_voyage", "peril", "demand", ("demands", SEATS)),
    ]
)

OF_EXPLORERS = numbers(
    *("friends", "rivals", "captain", "sole_captain"),
    *("room", "friends_waiting", "rivals_waiting", "ways_onward", "hemmed_in"),
    *("fare", "second_fare", "berths_near", "berth_pull", "berth_at_hand", "berth_room"),
    *("berth_to_lead", "berth_to_fetch", "berth_friends", "berth_rivals"),
    *("berth_wary_voyage", "berth_peril", "berth_demand"),
    *("friends_first", "rivals_first", "has_berth", "shipmates"),
)


@inner
def describe_berths(table: Record, chart: Record, explorers: Array, rows: Array) -> None:
    for explorer in explorers:
        chart.heads[explorer.is_aboard, explorer.cell, explorer.seat] += 1
    ships, best = _ships(table, chart), np.full(len(explorers), -1)
    for n in range(len(explorers)):
        _describe_company(chart, explorers[n], rows[n])
        best[n] = _best_berth(chart, ships, explorers[n], rows[n])
    for n in range(len(explorers)):
        explorer, row = explorers[n], rows[n]
        if best[n] >= 0:
            _describe_berth(chart, ships[best[n]], explorer, row)
            _describe_rush(explorers, rows, best, n)
        if explorer.is_aboard:
            for ship in ships:
                if ship.cell == explorer.cell:
                    _describe_voyage(table, chart, ship, explorer, row)


@inner
def _ships(table: Record, chart: Record) -> Array:
    ships, count = np.zeros(np.count_nonzero(table.ships), _SHIP), 0
    for cell in range(SIZE):
        if table.ships[cell]:
            ship, count = ships[count], count + 1
            ship.cell, ship.room = cell, SHIP_ROOM + 1 - table.ships[cell]
            for seat in range(SEATS):
                ship.most = max(ship.most, chart.heads[1, cell, seat])
            ship.voyage = way_home(table, chart, layout.SAIL, cell)
            ship.wary_voyage = way_home(table, chart, layout.WARY_SAIL, cell)
            for role in (layout.TIPPER, layout.SWALLOWER):
                gap = min(SIGHT, chart.gaps[role, cell])
                ship.peril += 3 * table.odds[role, gap] * (chart.crowding[role, cell] > 0)
                if gap == 0:
                    ship.room = 0  # Whoever boards it is sunk at once.
    return ships


@inner
def _describe_company(chart: Record, explorer: Record, row: Record) -> None:
    heads = chart.heads[explorer.is_aboard, explorer.cell]
    own, strongest, rivals = int(heads[explorer.seat]), 0, 0
    for seat in range(SEATS):
        if seat != explorer.seat:
            strongest, rivals = max(strongest, int(heads[seat])), rivals + int(heads[seat])
    row.friends, row.rivals = min(4, own - 1), min(4, rivals)
    if explorer.is_aboard:
        row.captain, row.sole_captain = own >= strongest, own > strongest


@inner
def _best_berth(chart: Record, ships: Array, explorer: Record, row: Record) -> int:
    """The other ship by which it is the fewest move points from home, or -1."""
    best, row.fare, row.second_fare = -1, NEVER, NEVER
    for n in range(len(ships)):
        ship = ships[n]
        gap = int(GAPS[explorer.cell, ship.cell])
        steps = gap + (row.swimming > 0)
        if not ship.room or not 0 < steps <= _RANGE:
            continue
        own, pull = chart.heads[1, ship.cell, explorer.seat], _PULL[steps]
        # One of them must go to the other, and the voyage begins where they meet.
        voyage = ship.voyage if gap <= 1 else (ship.voyage + row.voyage) / 2
        fare = steps + voyage + 1 + 1.5 * (own + 1 < ship.most)
        if own < ship.most:
            fare += steps - 1  # It cannot be fetched, and may not wait.
        if not explorer.is_aboard:
            ship.demand += pull
            ship.demands[explorer.seat] += pull
        row.berths_near += pull * ship.room / SHIP_ROOM
        if fare < row.fare:
            best, row.second_fare, row.fare, row.berth_pull = n, row.fare, fare, pull
        else:
            row.second_fare = min(row.second_fare, fare)
    return best


@inner
def _describe_berth(chart: Record, ship: Record, explorer: Record, row: Record) -> None:
    own = chart.heads[1, ship.cell, explorer.seat]
    row.berth_at_hand, row.berth_room = row.berth_pull > 0.99, ship.room
    row.berth_to_lead, row.berth_to_fetch = own + 1 >= ship.most, own >= ship.most
    row.berth_friends, row.berth_rivals = own, SHIP_ROOM - ship.room - own
    row.berth_wary_voyage, row.berth_peril = ship.wary_voyage, ship.peril
    row.berth_demand = min(6.0, ship.demand - ship.demands[explorer.seat])


@inner
def _describe_rush(explorers: Array, rows: Array, best: Array, n: int) -> None:
    """Who else wants the same ship, and is nearer to it or worth more to its owner."""
    explorer, row, company = explorers[n], rows[n], 0
    claim = explorer.value * row.berth_pull**2
    for m in range(len(explorers)):
        if best[m] == best[n] and m != n and not explorers[m].is_aboard:
            other, pull = explorers[m], rows[m].berth_pull
            if other.seat == explorer.seat:
                company += 1
                rival_claim = other.value * pull**2
                row.friends_first += rival_claim**2 / (rival_claim**2 + claim**2 + 1e-9)
            else:
                row.rivals_first += pull * pull**2 / (pull**2 + row.berth_pull**2)
    row.has_berth = min(1.0, max(0.0, row.berth_room - row.friends_first))
    row.shipmates = row.berth_friends + min(company, row.berth_room - 1)


@inner
def _describe_voyage(
    table: Record, chart: Record, ship: Record, explorer: Record, row: Record
) -> None:
    row.room, row.friends_waiting = ship.room, ship.demands[explorer.seat]
    row.rivals_waiting = min(6.0, ship.demand - row.friends_waiting)
    if table.from_home[ship.cell]:
        ways = chart.ways[layout.SAIL]
        shortest = least_around(ways, ship.cell)
        for step in STEPS:
            cell = ship.cell + step
            is_open = not table.ships[cell] and not table.heights[cell]
            row.ways_onward += is_open and ways[cell] <= shortest + 1
        row.hemmed_in = row.ways_onward == 0
