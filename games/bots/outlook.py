"""How one seat judges a table: its own expected score, less its rivals', the leader's above all."""

from functools import cache, cached_property
from math import exp, sqrt
from random import Random

from games.bots.chart import DISTANCE, Chart, chart_of
from games.bots.knowledge import Knowledge
from games.bots.levels import Level
from games.bots.prospects import Prospects, prospects_of
from games.engine.actions import Action
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP_ROOM, Explorer, Seat, owner
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import State, Step, Table, View

HORIZON = 12
"""Turns beyond this many are all alike."""
FORLORN = 0.02
"""Even with no time left, a bot keeps heading home."""
TYPICAL = 0.4
"""The chance that a bot which only counts heads gives to every explorer."""
HOPE = 0.05
"""No explorer counts for less than this chance, so that none is given up for nothing."""
FETCHING_RANGE = 6
HEMMED_IN = 0.93
"""What is left of a ship's chance while other ships bar its way."""
PASSENGER = 0.9
"""Likewise, for those who cannot sail the ship that they are on, or mean to board."""
PATIENCE = 3
"""After this many idle rounds, a bot no longer waits for safer water."""


class Outlook:
    """One decision: what the seat knows, and what each explorer's rescue is worth to it."""

    def __init__(
        self,
        ruleset: Ruleset[State],
        knowledge: Knowledge,
        level: Level,
        view: View,
        memory: Memory,
        rng: Random,
    ) -> None:
        self.ruleset, self.knowledge, self.level = ruleset, knowledge, level
        self.view, self.memory, self.rng = view, memory, rng
        self.seat = view.seat
        self.mean_value = knowledge.mean_value(view)
        everyone = [*view.explorers, *view.safe]
        self.owners = {name: owner(name, view.players) for name in everyone}
        self.values = {name: memory.get(name, self.mean_value) for name in everyone}
        self._rivals = [s for s in view.seats if s != self.seat and s not in view.resigned]
        self._caution = level.caution * max(0, 1 - view.idle_turns / view.players / PATIENCE)
        self._crew_chances = cache(self._judge_crew)
        self._hostile = cache(self._count_hostile)

    def imagine(self) -> State:
        """A state that fits what this seat knows, with the hidden facts drawn afresh."""
        return self.ruleset.imagine(self.view, self.memory, self.rng)

    def after(self, state: State, action: Action) -> State:
        """One action on from an imagined state, without ending the step or rolling the dice."""
        steps = self.ruleset.steps
        state = steps[state.step].perform(state, action, [])
        while state.step is Step.PICK:
            state = steps[Step.PICK].finish(state, [])
        return state

    @cached_property
    def clock(self) -> tuple[float, ...]:
        """The chance that this seat has 0, 1, 2, … more turns."""
        view = self.view
        sunk_already = view.step in (Step.CREATURE, Step.DEFEND)
        later = (
            self.knowledge.lasts(view, n * view.players - sunk_already) for n in range(1, HORIZON)
        )
        return (1, *(max(chance, FORLORN / n) for n, chance in enumerate(later, start=1)))

    def prospects(self, table: Table, points: int = 0, *, calm: bool = False) -> Prospects:
        chart = chart_of(self.knowledge, table, calm=calm, wary=self.level.farsighted and not calm)
        return prospects_of(
            self.knowledge, chart, self.clock, len(self._rivals), self._caution, points
        )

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
        threat = {seat: exp(self.level.envy * expected[seat]) for seat in self._rivals}
        weight = {seat: -self.level.spite * threat[seat] / sum(threat.values()) for seat in threat}
        weight[self.seat] = 1
        return {
            name: weight.get(self.owners[name], 0) * value / self.mean_value
            for name, value in self.values.items()
        }

    def at_stake(self, explorer: Explorer) -> float:
        """What this seat loses if that explorer is lost."""
        chance = max(HOPE, self.calm_chances[explorer]) if self.level.farsighted else TYPICAL
        return self.stakes[explorer] * chance

    def worth(self, table: Table, prospects: Prospects) -> float:
        """In explorers of average value."""
        stakes = self.stakes
        return sum([stakes[name] * odds for name, odds in self.chances(table, prospects).items()])

    def _count_hostile(self, prey: tuple[Explorer, ...]) -> float:
        """A seat rarely attacks its own, so mixed company is safer; but a crowd is tempting."""
        seats = len({self.owners[name] for name in prey})
        lure = sqrt(len(prey)) if self.level.farsighted else 1
        return max(0, len(self._rivals) + 1 - seats) * lure

    def chances(self, table: Table, prospects: Prospects) -> dict[Explorer, float]:
        """Each explorer's chance of ending safe. The lost are left out."""
        chances = dict.fromkeys(table.safe, 1.0)
        berths = []
        for ship, crew in table.ships.items():
            at_the_helm = True
            if crew:
                hemmed_in = _is_hemmed_in(table, ship, prospects.chart)
                at_the_helm, aboard = self._crew_chances(ship, crew, hemmed_in, prospects)
                chances |= aboard
            if len(crew) < SHIP_ROOM:
                berths.append((ship, 1 if at_the_helm else PASSENGER))

        tiles, protected, owners, seat = table.tiles, table.protected, self.owners, self.seat
        standing, swimming = prospects.standing, prospects.swimming
        waiting = []
        shoals: dict[Hex, tuple[Explorer, ...]] = {}
        for name, hex in table.explorers.items():
            if name not in chances:
                if hex in tiles:
                    chances[name] = standing(hex)
                elif name in protected:
                    chances[name] = swimming(hex, 0, True)
                else:
                    shoals[hex] = (*shoals.get(hex, ()), name)
                if owners[name] == seat:
                    waiting.append((name, hex))
        for hex, shoal in shoals.items():
            chance = swimming(hex, self._hostile(shoal), False)
            for name in shoal:
                chances[name] = chance
        if berths:
            self._share_berths(chances, table, waiting, berths, prospects)
        return chances

    def _judge_crew(
        self, ship: Hex, crew: tuple[Explorer, ...], hemmed_in: bool, prospects: Prospects
    ) -> tuple[bool, dict[Explorer, float]]:
        """Whether this seat may sail the ship, and the chances of those aboard."""
        seats: list[Seat] = [self.owners[name] for name in crew]
        most = max(map(seats.count, seats))
        hostile = self._hostile(crew)
        leeway = HEMMED_IN if hemmed_in else 1
        chances = {}
        for place, name in enumerate(sorted(crew, key=self.values.__getitem__, reverse=True)):
            share = leeway if seats.count(self.owners[name]) == most else leeway * PASSENGER
            chances[name] = prospects.aboard(ship, hostile, place) * share
        return seats.count(self.seat) == most, chances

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
