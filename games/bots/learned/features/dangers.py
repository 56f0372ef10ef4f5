"""Who could harm each explorer before it moves again, and whether they would want to."""

import numpy as np

from games.bots.learned.features import layout
from games.bots.learned.features.compiling import inner
from games.bots.learned.features.grid import Array
from games.bots.learned.features.layout import SEATS, Record, numbers

OF_EXPLORERS = numbers(
    *("exposure", "own_stake", "rival_stake", "bait", "better_baits", "other_baits"),
    *("strangers", "hostile_rolls", "hostile_sinkings", "next_is_hostile", "defended"),
    *("eaten", "swallowed", "tipped", "sunk"),
)


@inner
def describe_dangers(table: Record, explorers: Array, rows: Array, seats: Array) -> None:
    stakes = np.zeros((len(explorers), SEATS), np.float32)
    for n in range(len(explorers)):
        explorer, row = explorers[n], rows[n]
        for m in range(len(explorers)):
            other = explorers[m]
            if other.cell == explorer.cell and other.is_aboard == explorer.is_aboard:
                stakes[n, other.seat] += other.value * (0.05 + rows[m].promise)
        hunter = layout.TIPPER if row.aboard else layout.EATER
        by_creatures = (row.odds[hunter] + row.odds[layout.SWALLOWER]) * (1 - row.protected)
        row.exposure = row.may_sink if row.standing else by_creatures
        _describe_rivals(table, seats, stakes[n], explorer, row)
    for n in range(len(explorers)):
        if rows[n].exposure:
            _describe_baits(explorers, rows, n)


@inner
def _describe_rivals(
    table: Record, seats: Array, stakes: Array, explorer: Record, row: Record
) -> None:
    """A seat seldom attacks a place where it has much to lose."""
    total, repellent = 0.0, layout.REPELS_WRECKER if row.aboard else layout.REPELS_EATER
    for number in range(table.players):
        total += stakes[number]
        row.defended += (stakes[number] > 0) * table.hands[number, repellent]
    row.defended = min(1.0, row.defended)
    row.own_stake, row.rival_stake = stakes[explorer.seat], total - stakes[explorer.seat]
    row.bait = total * row.exposure
    for number in range(table.players):
        rival = seats[number]
        if number != explorer.seat and table.playing[number]:
            hostility = max(0.0, 1 - 3 * stakes[number] / total)
            row.strangers += stakes[number] == 0
            if rival.order < seats[explorer.seat].wait:
                row.hostile_rolls += hostility
                row.hostile_sinkings += hostility * (1 - rival.rolling_now)
                row.next_is_hostile += hostility * (rival.order == 0)
    swimming, rolls = row.swimming - row.protected, row.hostile_rolls
    eaters, tippers = row.odds[layout.EATER], row.odds[layout.TIPPER]
    swallowers, undefended = row.odds[layout.SWALLOWER], 1 - row.defended
    row.eaten = swimming * _struck(rolls * (eaters * undefended + swallowers))
    row.swallowed = row.aboard * _struck(rolls * swallowers)
    row.tipped = row.aboard * _struck(rolls * tippers * undefended)
    row.sunk = row.may_sink * row.hostile_sinkings


@inner
def _struck(odds: float) -> float:
    return odds / (1.5 + odds)


@inner
def _describe_baits(explorers: Array, rows: Array, n: int) -> None:
    """The other places that the same roll or sinking could be spent on."""
    row = rows[n]
    for m in range(len(explorers)):
        other = rows[m]
        is_alike = other.aboard == row.aboard and other.standing == row.standing
        if other.exposure and is_alike and explorers[m].cell != explorers[n].cell:
            share = 1 / (1 + other.friends + other.rivals)
            row.better_baits += share * other.bait**2 / (other.bait**2 + row.bait**2 + 1e-9)
            row.other_baits += share * other.bait * (explorers[m].seat != explorers[n].seat)
    row.better_baits, row.other_baits = np.sqrt(row.better_baits), np.sqrt(row.other_baits)
