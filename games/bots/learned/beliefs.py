"""What a seat takes each explorer to be worth: it remembers its own, and guesses at the rest.

A guess reads what the table still shows of how an explorer was treated: how early it was placed,
whether it was given a berth and which, how far it has been brought, and how early it was landed.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean, pvariance
from typing import NamedTuple

import numpy as np

from games.bots.learned.network import Inputs, Network
from games.engine.box import Box
from games.engine.hexes import HEXES, Hex, distance
from games.engine.pieces import COLOUR_OF, Explorer, Seat, number_of, owner
from games.engine.ruleset import Memory
from games.engine.rulesets.survive.box import SurviveBox
from games.engine.state import Table

CLUES, SEAT_CLUES = 14, 4
TOP_VALUE = 6


class Belief(NamedTuple):
    viewer: Seat | None
    """Whose hand is known. With None, every hand is."""
    values: Mapping[Explorer, float]
    """In explorers of average value."""
    doubts: tuple[float, ...]
    """For each seat, the variance of one of its values before any guess, or 0 if all are known."""


def values_in(box: Box, players: int) -> tuple[int, ...]:
    """What one colour's explorers are worth."""
    return box.values[players] if isinstance(box, SurviveBox) else (1,)


def everyone(table: Table) -> list[Explorer]:
    return [*table.explorers, *table.safe, *table.lost]


def believe(guesser: Network, box: Box, table: Table, viewer: Seat | None, known: Memory) -> Belief:
    dealt = values_in(box, table.players)
    mean, names = fmean(dealt), everyone(table)
    values: dict[Explorer, float] = dict.fromkeys(names, mean) | dict(known)
    hidden = [name for name in names if name not in known] if len(set(dealt)) > 1 else []
    if hidden:
        guesses = dict(zip(names, guesser(clues(box, [table])).tolist(), strict=True))
        values |= {name: guesses[name] * TOP_VALUE for name in hidden}
        _fit_to_totals(values, hidden, dealt)
    doubted, doubt = {owner(name, table.players) for name in hidden}, _spread_of(dealt)
    return Belief(
        viewer,
        {name: value / mean for name, value in values.items()},
        tuple(doubt * (seat in doubted) for seat in table.seats),
    )


@cache
def _spread_of(dealt: tuple[int, ...]) -> float:
    return pvariance(dealt) / fmean(dealt) ** 2


def _fit_to_totals(
    values: dict[Explorer, float], hidden: list[Explorer], dealt: tuple[int, ...]
) -> None:
    """A whole colour's values have a known sum, so one explorer's gain is the others' loss."""
    for colour in dict.fromkeys(COLOUR_OF[name] for name in hidden):
        own = [value for name, value in values.items() if COLOUR_OF[name] == colour]
        if len(own) == len(dealt):
            guessed = [name for name in hidden if COLOUR_OF[name] == colour]
            shift = (sum(dealt) - sum(own)) / len(guessed)
            for name in guessed:
                values[name] = min(max(dealt), max(min(dealt), values[name] + shift))


@cache
def hexes_from_home(box: Box) -> dict[Hex, int]:
    return {hex: min(distance(hex, home) for home in box.board.landings) for hex in HEXES}


def clues(box: Box, tables: Sequence[Table]) -> Inputs:
    """A row for `everyone` in each of these positions, which are of one game."""
    players, rows, groups = tables[0].players, [], []
    seats = np.ones((len(tables), players, SEAT_CLUES), np.float32)
    for number, table in enumerate(tables):
        rows += _clues(box, table)
        groups += [number * players + owner(name, players) - 1 for name in everyone(table)]
        seats[number, :, 1:] = len(table.tiles) / len(box.tiles), table.turn == 0, players / 4
    return Inputs(np.array(rows, np.float32), seats, np.array(groups, np.intp), 0)


def _clues(box: Box, table: Table) -> list[tuple[float, ...]]:
    landed: dict[str, list[Explorer]] = defaultdict(list)
    for name in table.safe:
        landed[COLOUR_OF[name]].append(name)
    count, from_home = len(values_in(box, table.players)), hexes_from_home(box)

    def about(name: Explorer) -> tuple[float, ...]:
        hex, ashore = table.explorers.get(name), landed[COLOUR_OF[name]]
        crew = table.ships.get(hex, ()) if hex else ()
        terrain = table.tiles.get(hex) if hex else None
        return (
            min(1, number_of(name) / count),
            1 / number_of(name),
            len(ashore) / count,
            name in ashore,
            1 / (1 + ashore.index(name)) if name in ashore else 0,
            name in table.lost,
            name in crew,
            1 / (1 + crew.index(name)) if name in crew else 0,
            len(crew) / 3 if name in crew else 0,
            terrain is not None,
            hex is not None and terrain is None and name not in crew,
            box.terrains.index(terrain) / 2 if terrain else 0,
            0.7 ** from_home[hex] if hex else 0,
            name in table.protected,
        )

    return list(map(about, everyone(table)))
