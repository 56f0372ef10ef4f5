"""Why one way to play a step is better than another: whose fate it changes most, and how.

All of it is worked out from the deciding seat's view.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from statistics import fmean
from typing import Any, Protocol

from msgspec import Struct

from games.advice.threats import Threat, danger
from games.engine.actions import Action, Allow, Sink
from games.engine.hexes import Hex, distance
from games.engine.pieces import Explorer, owner
from games.engine.rehearsal import after, imagined
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import State, Step, View
from games.engine.survey import is_aboard

LEAST_DIFFERENCE = 0.02
"""In an explorer's chance of safety. Anything less explains nothing."""


class Way(Protocol):
    @property
    def actions(self) -> Sequence[Action]: ...

    @property
    def safety(self) -> Mapping[Explorer, float]: ...


class Plight(StrEnum):
    SAFE = "safe"
    LOST = "lost"
    ATTACKED = "attacked"
    STANDING = "standing"
    SINKING = "sinking"
    ABOARD = "aboard"
    SWIMMING = "swimming"
    ESCORTED = "escorted"


class Fate(Struct, frozen=True, omit_defaults=True):
    """Where one way leaves an explorer."""

    safety: float
    plight: Plight
    hex: Hex | None = None
    hunter: tuple[str, Hex] | None = None
    """The creature that the most rolls would let harm it there, and where the nearest such is."""
    rolls: int = 0
    """How many rolls would."""


class Reason(Struct, frozen=True):
    explorer: Explorer
    value: int | None
    """If the seat knows it."""
    worse: Fate
    better: Fate

    @property
    def is_same_place(self) -> bool:
        return (self.worse.plight, self.worse.hex) == (self.better.plight, self.better.hex)


def reason_for(
    rules: Ruleset[Any], view: View, memory: Memory, better: Way, worse: Way
) -> Reason | None:
    """None if no one explorer's fate differs enough."""
    known = {**memory, **view.known_values}
    rivals = set(view.seats) - view.resigned - {view.seat}

    def gain(name: Explorer) -> float:
        change, seat = better.safety[name] - worse.safety[name], owner(name, view.players)
        if abs(change) < LEAST_DIFFERENCE:
            return 0
        if seat == view.seat:
            return change * (known[name] / (fmean(known.values()) or 1) if name in known else 1)
        return -change / len(rivals) if seat in rivals else 0

    name = max(better.safety, key=gain, default=None)
    if name is None or gain(name) <= 0:
        return None
    value = known.get(name) if len(set(known.values())) > 1 else None
    return Reason(name, value, _fate(rules, view, worse, name), _fate(rules, view, better, name))


def legal_part(rules: Ruleset[Any], view: View, actions: Sequence[Action]) -> tuple[Action, ...]:
    """As many as can be played from here for certain: up to a sinking, a roll or an attack."""
    state = imagined(rules, view)
    for count, action in enumerate(actions):
        is_sure = (state.seat, state.turn, state.rolls) == (view.seat, view.turn, view.rolls)
        if not is_sure or len(state.tiles) < len(view.tiles) or action not in state.choices:
            return tuple(actions[:count])
        state, _events = after(rules, state, action)
    return tuple(actions)


def _fate(rules: Ruleset[Any], view: View, way: Way, name: Explorer) -> Fate:
    state, sunk, safety = imagined(rules, view), None, round(way.safety[name], 2)
    for action in legal_part(rules, view, way.actions):
        if isinstance(action, Sink):
            sunk = action.target  # It is not carried out, since its back is not known.
        else:
            state, _events = after(rules, state, action)
    # One who lets an attack happen knows the outcome. An attacker must expect a defence.
    if state.step is Step.DEFEND and state.explorers.get(name) == state.focus:
        return Fate(safety, Plight.ATTACKED, state.focus)
    while state.step is Step.DEFEND:
        state, _events = after(rules, state, Allow())
    if name not in state.explorers:
        return Fate(safety, Plight.SAFE if name in state.safe else Plight.LOST)
    hex = state.explorers[name]
    if hex in state.tiles and hex != sunk:
        return Fate(safety, Plight.STANDING, hex)
    if name in state.protected:
        return Fate(safety, Plight.ESCORTED, hex)
    afloat = Plight.ABOARD if is_aboard(state, name) else Plight.SWIMMING
    plight = Plight.SINKING if hex == sunk else afloat
    if not (threat := _worst_threat(rules, state, hex, plight)):
        return Fate(safety, plight, hex)
    nearest = min(threat.origins, key=lambda origin: distance(origin, hex))
    return Fate(safety, plight, hex, (threat.creature, nearest), threat.rolls)


def _worst_threat(rules: Ruleset[Any], state: State, hex: Hex, plight: Plight) -> Threat | None:
    def harms(creature: str) -> bool:
        species = state.box.species[creature]
        if plight is Plight.ABOARD:
            return species.sinks_ship(is_manned=True)
        return species.eats_swimmers

    if state.result:
        return None
    threats = danger(rules, rules.view(state, None), hex).threats
    return max((t for t in threats if harms(t.creature)), key=lambda t: t.rolls, default=None)
