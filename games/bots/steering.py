"""Sends creatures at rivals, the leader first, and away from the bot's own."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from games.bots.chart import DISTANCE, striking_odds
from games.bots.ferrying import Ferry
from games.bots.outlook import Outlook
from games.engine.actions import DONE, Action, Allow, Defend, Steer
from games.engine.dolphins import free_dolphins, protected_on, unprotected_on
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP
from games.engine.state import State, Step
from games.engine.survey import creatures_on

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
        self._odds = striking_odds(outlook.knowledge.box, creature)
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
    if creature in knowledge.swallowers:
        prey |= dict.fromkeys(view.ships, 0)
    for name, hex in view.explorers.items():
        if hex in view.tiles or name in view.protected:
            continue
        if name not in view.ships.get(hex, ()):
            guards = creature in knowledge.guards
            harm = -knowledge.odds.guarding if guards else float(creature in knowledge.eaters)
        elif creature in knowledge.tippers:
            harm = 1 if hex in eaters else knowledge.odds.tipping
        else:
            harm = creature in knowledge.swallowers
        if harm:
            prey[hex] -= harm * outlook.at_stake(name)
    return dict(prey)


def choose(outlook: Outlook) -> Action:
    errands = sorted(_errands(outlook), key=lambda errand: errand.gain, reverse=True)
    if outlook.level.second_looks:
        errands = _played_out(outlook, errands[: outlook.level.second_looks])
    return errands[0].steps[0] if errands and errands[0].gain > 0 else DONE


def _errands(outlook: Outlook) -> Iterator[Errand]:
    first_steps = defaultdict(list)
    for step in outlook.view.legal:
        if isinstance(step, Steer) and step.origin == step.target:
            yield Errand(_passing_on(outlook, step.origin) - TROUBLE, (step,))
        elif isinstance(step, Steer):
            first_steps[step.creature].append(step)
    for kind, steps in first_steps.items():
        yield from _ferry_errands(outlook, steps) if kind == SHIP else _hunts(outlook, kind, steps)


def _hunts(outlook: Outlook, creature: str, first_steps: list[Steer]) -> Iterator[Errand]:
    hunt = Hunt(outlook, creature)
    origins = {step.origin for step in first_steps}
    parting = {origin: _parting(outlook, creature, origin) for origin in origins}
    for way in _ways(outlook, first_steps, barred=outlook.view.tiles, stops=hunt.prey):
        gain = hunt.gain(way[0].origin, way[-1].target) - parting[way[0].origin]
        yield Errand(gain - TROUBLE * len(way), way)


def _ferry_errands(outlook: Outlook, first_steps: list[Steer]) -> Iterator[Errand]:
    ferry, view = Ferry(outlook), outlook.view
    for way in _ways(outlook, first_steps, barred={*view.tiles, *view.ships}, stops=()):
        yield Errand(ferry.gain(way[0].origin, way[-1].target) - TROUBLE * len(way), way)


def _ways(
    outlook: Outlook, first_steps: list[Steer], barred: Collection[Hex], stops: Collection[Hex]
) -> list[tuple[Steer, ...]]:
    """The shortest way to each hex that each piece can reach."""
    ways: list[tuple[Steer, ...]] = [(step,) for step in first_steps]
    reached = {(step.origin, hex) for step in first_steps for hex in (step.origin, step.target)}
    for way in ways:
        origin, here = way[0].origin, way[-1].target
        if len(way) < outlook.view.points and here not in stops:
            for hex in AROUND[here]:
                if hex not in barred and (origin, hex) not in reached:
                    reached.add((origin, hex))
                    ways.append((*way, Steer(way[0].creature, here, hex)))
    return ways


def _parting(outlook: Outlook, creature: str, hex: Hex) -> float:
    """What the seat loses if a dolphin leaves this hex. Only the farsighted lure a rival's away."""
    view, knowledge = outlook.view, outlook.knowledge
    if creature not in knowledge.guards or free_dolphins(view, hex):
        return 0
    partners = protected_on(view, hex)
    if not outlook.level.farsighted and any(outlook.owners[n] != outlook.seat for n in partners):
        return inf
    is_fatal = any(kind in knowledge.eaters for kind in creatures_on(view, hex))
    return (1 if is_fatal else knowledge.odds.guarding) * min(map(outlook.at_stake, partners))


def _passing_on(outlook: Outlook, hex: Hex) -> float:
    """What the seat gains if a dolphin leaves its swimmer for another in this hex."""
    gained = max(map(outlook.at_stake, unprotected_on(outlook.view, hex)))
    lost = min(map(outlook.at_stake, protected_on(outlook.view, hex)))
    return outlook.knowledge.odds.guarding * (gained - lost)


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
