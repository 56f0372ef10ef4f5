"""Sends creatures at rivals, the leader first, and away from the bot's own."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from games.bots.chart import DISTANCE, striking_odds
from games.bots.outlook import Outlook
from games.engine.actions import DONE, Action, Allow, Defend, Steer
from games.engine.hexes import AROUND, Hex
from games.engine.state import State, Step

GUARDING = 1.0
"""What a dolphin is worth to a swimmer, as a share of the swimmer's chance."""
PROWLING = 0.05
"""In place of `Odds.ambush` for a bot that lays none: enough to send idle creatures at rivals."""
HINDSIGHT = 0.5
"""How far the table that an errand leaves outweighs the first glance."""
TROUBLE = 0.002
"""What each hex of a creature's way must gain to be worth going."""


class Errand(NamedTuple):
    gain: float
    steps: tuple[Steer, ...]


class Hunt:
    """What one kind of creature is worth to a seat on each hex."""

    def __init__(self, outlook: Outlook, creature: str) -> None:
        self._outlook = outlook
        self._odds = striking_odds(outlook.knowledge.rolls, creature)
        self.prey = _prey(outlook, creature)
        """What the seat gains by an attack on each hex where the creature would stop."""
        self.lurking = cache(self._lurking)

    def _lurking(self, hex: Hex) -> float:
        """What later rolls may bring. Each rival may roll before this seat does again."""
        view, odds = self._outlook.view, self._odds
        rivals = view.players - 1
        gaps, beyond = DISTANCE[hex], len(odds) - 1
        dread = self._outlook.knowledge.odds.dread
        ambush = self._outlook.knowledge.odds.ambush if self._outlook.level.farsighted else PROWLING
        gain = 0.0
        for target, stake in self.prey.items():
            if gap := gaps[target]:
                # The small slope draws a creature toward prey that is still out of reach.
                chance = odds[min(gap, beyond)] - odds[beyond] + 0.02 / gap
                gain += stake * chance * rivals * (dread if stake < 0 else ambush)
        return gain * self._outlook.knowledge.odds.malice

    def gain(self, origin: Hex, target: Hex) -> float:
        return self.prey.get(target, 0) + self.lurking(target) - self.lurking(origin)


def _prey(outlook: Outlook, creature: str) -> dict[Hex, float]:
    view, knowledge = outlook.view, outlook.knowledge
    eaters = {hex for kind, hex in view.creatures if kind in knowledge.eaters}
    prey: dict[Hex, float] = defaultdict(float)
    if creature in knowledge.wreckers:
        prey |= dict.fromkeys(view.ships, 0)
    for name, hex in view.explorers.items():
        if hex in view.tiles or name in view.protected:
            continue
        if name not in view.ships.get(hex, ()):
            harm = (
                -GUARDING if creature in knowledge.guards else float(creature in knowledge.eaters)
            )
        elif creature in knowledge.tippers:
            harm = 1 if hex in eaters else knowledge.odds.tipping
        else:
            harm = creature in knowledge.wreckers
        if harm:
            prey[hex] -= harm * outlook.at_stake(name)
    return dict(prey)


def choose(outlook: Outlook) -> Action:
    errands = sorted(_errands(outlook), key=lambda errand: errand.gain, reverse=True)
    if outlook.level.second_looks:
        errands = _played_out(outlook, errands[: outlook.level.second_looks])
    return errands[0].steps[0] if errands and errands[0].gain > 0 else DONE


def _errands(outlook: Outlook) -> Iterator[Errand]:
    """The shortest way to each hex that each creature can reach."""
    view = outlook.view
    assert view.roll is not None
    creature = view.roll.creature
    hunt = Hunt(outlook, creature)
    ways: list[tuple[Steer, ...]] = [(step,) for step in view.legal if isinstance(step, Steer)]
    reached = {(way[0].origin, hex) for way in ways for hex in (way[0].origin, way[0].target)}
    for way in ways:
        origin, here = way[0].origin, way[-1].target
        gain = hunt.gain(origin, here) - _parting(outlook, creature, origin)
        yield Errand(gain - TROUBLE * len(way), way)
        if len(way) < view.points and here not in hunt.prey:
            for hex in AROUND[here]:
                if hex not in view.tiles and (origin, hex) not in reached:
                    reached.add((origin, hex))
                    ways.append((*way, Steer(creature, here, hex)))


def _parting(outlook: Outlook, creature: str, hex: Hex) -> float:
    """What the seat loses if a dolphin leaves this hex. Only the farsighted lure a rival's away."""
    view = outlook.view
    if creature not in outlook.knowledge.guards:
        return 0
    partners = [name for name in view.protected if view.explorers[name] == hex]
    if len(partners) < view.creatures.count((creature, hex)):
        return 0
    if not outlook.level.farsighted and any(outlook.owners[n] != outlook.seat for n in partners):
        return inf
    return GUARDING * min(map(outlook.at_stake, partners))


def _played_out(outlook: Outlook, errands: list[Errand]) -> list[Errand]:
    """Judge each errand by the table that it leaves, allowing for cancel tiles in rivals' hands."""
    view = outlook.view
    world = outlook.imagine()
    staying = outlook.worth(view, outlook.prospects(view))
    judged = []
    for errand in errands:
        state = _steered(outlook, world, errand)
        worlds = [state]
        if state.step is Step.DEFEND:
            worlds = [
                _steered(outlook, outlook.imagine(), errand) for _ in range(outlook.level.worlds)
            ]
        ends = [_answered(outlook, state) for state in worlds]
        worth = sum(outlook.worth(end, outlook.prospects(end)) for end in ends) / len(ends)
        judged.append(
            Errand(errand.gain + HINDSIGHT * (worth - staying - errand.gain), errand.steps)
        )
    return sorted(judged, key=lambda errand: errand.gain, reverse=True)


def _steered(outlook: Outlook, state: State, errand: Errand) -> State:
    for step in errand.steps:
        if state.step is Step.CREATURE and state.points:
            state = outlook.after(state, step)
    return state


def _answered(outlook: Outlook, state: State) -> State:
    """Whoever can defend does."""
    while state.step is Step.DEFEND:
        answers = outlook.ruleset.steps[Step.DEFEND].choices(state)
        state = outlook.after(state, Defend() if Defend() in answers else Allow())
    return state
