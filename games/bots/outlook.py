"""How one seat judges a table: its own expected score, less the rivals', the leader's most of all."""

from functools import cached_property
from math import exp
from random import Random
from typing import Any

from games.bots.chart import DISTANCE, Chart, chart_of
from games.bots.levels import Level
from games.bots.lore import Lore
from games.bots.prospects import Prospects
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP_ROOM, Explorer, Seat, owner
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import State, Step, Table, View

HORIZON = 12
"""Turns beyond this many are all alike."""
FORLORN = 0.02
"""Even with no time left, a bot keeps heading home."""
FETCHING_RANGE = 6
HEMMED_IN = 0.93
"""What is left of a ship's chance while other ships bar its way."""
PASSENGER = 0.9
"""Likewise, for those who cannot sail the ship that they are on, or mean to board."""
PATIENCE = 3
"""After this many rounds in which nobody landed or was lost, a bot stops waiting for safer water."""


class Outlook:
    """One decision: what the seat knows, and what each explorer's rescue is worth to it."""

    def __init__(
        self,
        ruleset: Ruleset[Any],
        lore: Lore,
        level: Level,
        view: View,
        memory: Memory,
        rng: Random,
    ) -> None:
        self.ruleset, self.lore, self.level = ruleset, lore, level
        self.view, self.memory, self.rng = view, memory, rng
        self.seat = view.seat
        self.mean_value = lore.mean_value(view)
        everyone = [*view.explorers, *view.safe]
        self.owners = {name: owner(name, view.players) for name in everyone}
        self.values = {name: memory.get(name, self.mean_value) for name in everyone}
        self._rivals = [s for s in view.seats if s != self.seat and s not in view.resigned]
        self._caution = level.caution * max(0, 1 - view.idle_turns / view.players / PATIENCE)
        self._prospects: dict[tuple[Chart, int], Prospects] = {}

    def imagine(self) -> State:
        world: State = self.ruleset.imagine(self.view, self.memory, self.rng)
        return world

    @cached_property
    def clock(self) -> list[float]:
        """The chance that this seat has 0, 1, 2, … more turns."""
        view = self.view
        sunk_already = view.step in (Step.CREATURE, Step.DEFEND)
        later = (self.lore.lasts(view, n * view.players - sunk_already) for n in range(1, HORIZON))
        return [1, *(max(chance, FORLORN / n) for n, chance in enumerate(later, start=1))]

    def prospects(self, table: Table, points: int = 0, *, calm: bool = False) -> Prospects:
        chart = chart_of(self.lore, table, calm=calm)
        if (chart, points) not in self._prospects:
            self._prospects[chart, points] = Prospects(
                self.lore, chart, self.clock, len(self._rivals), self._caution, points
            )
        return self._prospects[chart, points]

    @cached_property
    def calm_chances(self) -> dict[Explorer, float]:
        """As if there were no creatures, so that they stay the same while one is steered."""
        return self.chances(self.view, self.prospects(self.view, calm=True))

    @cached_property
    def stakes(self) -> dict[Explorer, float]:
        """What this seat gains if an explorer reaches safety: for a rival's, usually a loss."""
        expected = dict.fromkeys(self.view.seats, 0.0)
        for name, chance in self.calm_chances.items():
            expected[self.owners[name]] += chance * self.values[name] / self.mean_value
        threat = {seat: exp(expected[seat]) for seat in self._rivals}
        weight = {seat: -self.level.spite * threat[seat] / sum(threat.values()) for seat in threat}
        weight[self.seat] = 1
        return {
            name: weight.get(self.owners[name], 0) * value / self.mean_value
            for name, value in self.values.items()
        }

    def worth(self, table: Table, prospects: Prospects) -> float:
        """In explorers of average value."""
        stakes = self.stakes
        return sum([stakes[name] * odds for name, odds in self.chances(table, prospects).items()])

    def chances(self, table: Table, prospects: Prospects) -> dict[Explorer, float]:
        """Each explorer's chance of ending safe. The lost are left out."""
        chances = dict.fromkeys(table.safe, 1.0)
        berths = []
        for ship, crew in table.ships.items():
            at_the_helm = not crew or self._add_crew(chances, table, ship, prospects)
            if len(crew) < SHIP_ROOM:
                berths.append((ship, 1 if at_the_helm else PASSENGER))

        tiles, protected, owners, seat = table.tiles, table.protected, self.owners, self.seat
        standing, swimming = prospects.standing, prospects.swimming
        waiting = []
        for name, hex in table.explorers.items():
            if name not in chances:
                chances[name] = standing(hex) if hex in tiles else swimming(hex, name in protected)
                if owners[name] == seat:
                    waiting.append((name, hex))
        if berths:
            self._share_berths(chances, table, waiting, berths, prospects)
        return chances

    def _add_crew(
        self, chances: dict[Explorer, float], table: Table, ship: Hex, prospects: Prospects
    ) -> bool:
        """Also says whether this seat may sail the ship."""
        crew = table.ships[ship]
        seats: list[Seat] = [self.owners[name] for name in crew]
        most = max(map(seats.count, seats))
        # A seat rarely attacks a ship that carries its own, so a mixed crew is safer.
        hostile = max(0, len(self._rivals) + 1 - len(set(seats)))
        leeway = HEMMED_IN if _is_hemmed_in(table, ship, prospects.chart) else 1
        for place, name in enumerate(sorted(crew, key=self.values.__getitem__, reverse=True)):
            share = leeway if seats.count(self.owners[name]) == most else leeway * PASSENGER
            chances[name] = prospects.aboard(ship, hostile, place) * share
        return seats.count(self.seat) == most

    def _share_berths(
        self,
        chances: dict[Explorer, float],
        table: Table,
        waiting: list[tuple[Explorer, Hex]],
        berths: list[tuple[Hex, float]],
        prospects: Prospects,
    ) -> None:
        """Each free berth goes to whichever of this seat's explorers it would help most."""
        offers = []
        boarding = prospects.boarding
        for name, hex in waiting:
            gaps, without, value = DISTANCE[hex], chances[name], self.values[name]
            for ship, share in berths:
                if gaps[ship] <= FETCHING_RANGE:
                    chance = boarding(hex, ship) * share ** (1 + gaps[ship])
                    if chance > without:
                        offers.append(((chance - without) * value, name, ship, chance))
        room = {ship: SHIP_ROOM - len(table.ships[ship]) for ship, _share in berths}
        served = set()
        for _gain, name, ship, chance in sorted(offers, reverse=True):
            if room[ship] and name not in served:
                room[ship] -= 1
                served.add(name)
                chances[name] = chance


def _is_hemmed_in(table: Table, ship: Hex, chart: Chart) -> bool:
    ways, ships = chart.sail, table.ships
    here = ways[ship]
    for hex in AROUND[ship]:
        if hex not in ships and ways[hex] > here:
            return False
    return here.hexes > 0
