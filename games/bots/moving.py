"""Plans a move step or a ride, by a beam search through the engine's own rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.bots.chart import DISTANCE
from games.bots.outlook import Outlook
from games.bots.prospects import Prospects
from games.engine.actions import DONE, Action, Board, Jump, Land, Move, Sail
from games.engine.hexes import Hex
from games.engine.pieces import SHIP_ROOM
from games.engine.state import State, Step
from games.engine.turns import MOVE_POINTS

EFFORT = 1e-5
"""What an action must gain to be worth making."""


class Plan(NamedTuple):
    worth: float
    first: Action
    state: State


def choose(outlook: Outlook) -> Action:
    return best_plan(outlook, outlook.imagine()).first


def best_plan(outlook: Outlook, start: State) -> Plan:
    """The best way found to spend what is left of this step."""
    afterwards = MOVE_POINTS if start.step is Step.RIDE else 0
    at_rest = outlook.prospects(start, afterwards)
    best = Plan(outlook.worth(start, at_rest), DONE, start)
    if not outlook.level.plans:
        return _any_improvement(outlook, best, at_rest)

    beam = [best]
    for depth in range(1, start.points + 1):
        under_way = outlook.prospects(start, start.points - depth + afterwards)
        plans = sorted(_extend(outlook, beam, under_way), key=_worth, reverse=True)
        beam = plans[: outlook.level.plans]
        for plan in beam:
            worth = plan.worth if under_way is at_rest else outlook.worth(plan.state, at_rest)
            if worth - depth * EFFORT > best.worth:
                best = plan._replace(worth=worth - depth * EFFORT)
    return best


def _worth(plan: Plan) -> float:
    return plan.worth


def _any_improvement(outlook: Outlook, staying: Plan, prospects: Prospects) -> Plan:
    """The more that an action gains, the likelier it is."""
    plans = [p for p in _extend(outlook, [staying], prospects) if p.worth > staying.worth + EFFORT]
    if not plans:
        return staying
    return outlook.rng.choices(plans, [plan.worth - staying.worth for plan in plans])[0]


def _extend(outlook: Outlook, beam: Sequence[Plan], prospects: Prospects) -> Iterator[Plan]:
    """Each plan with one more action, leaving out those that only change the order."""
    seen = set()
    for plan in beam:
        for action in _candidates(outlook, plan.state, prospects):
            state = _after(outlook, plan.state, action)
            key = tuple(state.explorers.values()), frozenset(state.ships.items())
            if key not in seen and _nobody_dies(outlook, plan.state, state):
                seen.add(key)
                first = action if plan.first == DONE else plan.first
                yield Plan(outlook.worth(state, prospects), first, state)


def _after(outlook: Outlook, state: State, action: Action) -> State:
    steps = outlook.ruleset.steps
    state = steps[state.step].perform(state, action, [])
    while state.step is Step.PICK:
        state = steps[Step.PICK].finish(state, [])
    return state


def _nobody_dies(outlook: Outlook, before: State, after: State) -> bool:
    """Giving up an explorer to drown a rival's can pay, but it looks like a blunder."""
    return len(after.lost) == len(before.lost)


def _candidates(outlook: Outlook, state: State, prospects: Prospects) -> Iterator[Action]:
    """The legal actions that might serve some purpose, one for each set of like explorers."""
    explorers, ships = state.explorers, state.ships
    crews = {name for crew in ships.values() for name in crew}
    waiting = [
        hex
        for name, hex in explorers.items()
        if outlook.owners[name] == outlook.seat and name not in crews
    ]
    berths = [hex for hex, crew in ships.items() if len(crew) < SHIP_ROOM]
    manned = [hex for hex, crew in ships.items() if crew]
    seen = set()
    for action in outlook.ruleset.steps[state.step].choices(state):
        if isinstance(action, Sail):
            origin, target = action.origin, action.target
            in_the_way = any(DISTANCE[origin][ship] <= 1 for ship in manned)
            if in_the_way or _nears(origin, target, waiting):
                yield action
        elif isinstance(action, Move | Board | Jump | Land):
            name = action.explorer
            here = explorers[name]
            if isinstance(action, Move) and not (
                _afoot(state, action.target, prospects) > _afoot(state, here, prospects)
                or _nears(here, action.target, berths)
            ):
                continue
            likeness = here, outlook.values[name], name in crews, name in state.protected
            key = likeness, type(action), getattr(action, "target", None)
            if key not in seen:
                seen.add(key)
                yield action


def _afoot(state: State, hex: Hex, prospects: Prospects) -> float:
    return prospects.standing(hex) if hex in state.tiles else prospects.swimming(hex, False)


def _nears(origin: Hex, target: Hex, goals: Sequence[Hex]) -> bool:
    """Whether this step leads toward one of the nearest goals."""
    if not goals:
        return False
    before, after = DISTANCE[origin], DISTANCE[target]
    nearest = min([before[goal] for goal in goals])
    return any(after[goal] < before[goal] <= nearest + 1 for goal in goals)
