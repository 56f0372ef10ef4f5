"""Plans a move step or a ride, by a beam search through the engine's own rules."""

from collections.abc import Hashable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from games.bots.chart import DISTANCE
from games.bots.outlook import Outlook
from games.bots.prospects import Prospects
from games.engine.actions import DONE, Action, Embark, Jump, Land, Move, Sail
from games.engine.hexes import Hex
from games.engine.pieces import SHIP_ROOM
from games.engine.state import State, Step
from games.engine.turns import MOVE_POINTS

EFFORT = 1e-5
"""What an action must gain to be worth making."""
SHORTLIST = 8
"""How many of the actions that a plan passed over are tried again later in it."""


class Plan(NamedTuple):
    worth: float
    actions: tuple[Action, ...]
    state: State
    dull: frozenset[Action] = frozenset()
    """Actions that did too little earlier in this plan to be tried again."""


def choose(outlook: Outlook) -> Action:
    actions = best_plan(outlook, outlook.imagine()).actions
    return actions[0] if actions else DONE


def best_plan(outlook: Outlook, start: State) -> Plan:
    """The best way found to spend what is left of this step."""
    afterwards = MOVE_POINTS if start.step is Step.RIDE else 0
    at_rest = outlook.prospects(start, afterwards)
    best = Plan(outlook.worth(start, at_rest), (), start)
    if not outlook.level.plans:
        return _any_improvement(outlook, best, at_rest)

    beam, seen = [best], {_whereabouts(start)}
    for depth in range(1, start.points + 1):
        under_way = outlook.prospects(start, start.points - depth + afterwards)
        plans = [longer for plan in beam for longer in _extend(outlook, plan, under_way, seen)]
        beam = _best_first(plans)[: outlook.level.plans]
        for plan in beam:
            worth = plan.worth if under_way is at_rest else outlook.worth(plan.state, at_rest)
            if worth - depth * EFFORT > best.worth:
                best = plan._replace(worth=worth - depth * EFFORT)
    return best


def _best_first(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: plan.worth, reverse=True)


def _any_improvement(outlook: Outlook, staying: Plan, prospects: Prospects) -> Plan:
    """The more that an action gains, the likelier it is."""
    if not (plans := _extend(outlook, staying, prospects, set())):
        return staying
    return outlook.rng.choices(plans, [plan.worth - staying.worth for plan in plans])[0]


def _extend(outlook: Outlook, plan: Plan, prospects: Prospects, seen: set[Hashable]) -> list[Plan]:
    """The best few ways to add an action, but for those that lead to a table already `seen`."""
    plans = []
    for action in _candidates(outlook, plan.state, prospects):
        if action in plan.dull:
            continue
        state = outlook.after(plan.state, action)
        whereabouts = _whereabouts(state)
        # Giving up an explorer to drown a rival's can pay, but it looks like a blunder.
        if whereabouts not in seen and len(state.lost) == len(plan.state.lost):
            seen.add(whereabouts)
            plans.append(Plan(outlook.worth(state, prospects), (*plan.actions, action), state))
    plans = _best_first(plans)
    dull = plan.dull.union(longer.actions[-1] for longer in plans[SHORTLIST:])
    # A narrow search that accepted a setback might undo it with its next action.
    floor = -inf if outlook.level.plans > 1 else outlook.worth(plan.state, prospects) + EFFORT
    return [longer._replace(dull=dull) for longer in plans[:SHORTLIST] if longer.worth > floor]


def _whereabouts(state: State) -> Hashable:
    crews = frozenset([(hex, frozenset(crew)) for hex, crew in state.ships.items()])
    return tuple(state.explorers), tuple(state.explorers.values()), crews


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
        elif isinstance(action, Move | Embark | Jump | Land):
            name = action.explorer
            here = explorers[name]
            if isinstance(action, Move):
                gain = _chance_afoot(action.target, prospects) - _chance_afoot(here, prospects)
                if gain <= 0 and not _nears(here, action.target, berths):
                    continue
            likeness = here, outlook.values[name], name in crews, name in state.protected
            key = likeness, type(action), getattr(action, "target", None)
            if key not in seen:
                seen.add(key)
                yield action


def _chance_afoot(hex: Hex, prospects: Prospects) -> float:
    """For one who counts on no ship or dolphin."""
    if hex in prospects.chart.tiles:
        return prospects.standing(hex)
    return prospects.swimming(hex, prospects.rivals, False)


def _nears(origin: Hex, target: Hex, goals: Sequence[Hex]) -> bool:
    """Whether this step leads toward one of the nearest goals."""
    if not goals:
        return False
    before, after = DISTANCE[origin], DISTANCE[target]
    nearest = min([before[goal] for goal in goals])
    return any(after[goal] < before[goal] <= nearest + 1 for goal in goals)
