"""Which creatures could come to a hex, and whom an attack would harm."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.engine import turns
from games.engine.actions import Steer
from games.engine.hexes import Hex, distance
from games.engine.pieces import Explorer, Roll
from games.engine.rehearsal import after, harm_in, imagined, undefended
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step, View


class Threat(NamedTuple):
    creature: str
    origins: list[Hex]
    rolls: int
    """How many of the ruleset's equally likely rolls would let one of them come."""


def threats(rules: Ruleset[Any], view: View, hex: Hex) -> list[Threat]:
    """What the next roll could bring to a hex as the pieces stand; to a tile, once it has sunk."""
    tiles = {other: terrain for other, terrain in view.tiles.items() if other != hex}
    state = imagined(rules, replace(view, tiles=tiles, seat=view.active, step=Step.SINK))
    state = turns.go_to_roll(replace(state, resigned=frozenset()), [])
    by_creature = defaultdict(list)
    for roll in rules.rolls:
        if origins := _origins(rules, state, roll, hex):
            by_creature[roll.creature].append(origins)
    return [
        Threat(creature, sorted(set().union(*each_roll)), len(each_roll))
        for creature, each_roll in by_creature.items()
    ]


def _origins(rules: Ruleset[Any], state: State, roll: Roll, hex: Hex) -> set[Hex]:
    rolled = rules.settle(state, lambda _index: roll, [])
    return {steer.origin for steer in _steers_to(rules, rolled, hex, state.turn)}


def _steers_to(rules: Ruleset[Any], state: State, hex: Hex, turn: int) -> Iterator[Steer]:
    """The choices with which the rolled creature could get to the hex within this turn."""
    while state.step is Step.PICK:
        state, _events = after(rules, state, state.choices[0])
    for steer in state.choices if state.turn == turn else ():
        if not isinstance(steer, Steer) or distance(steer.target, hex) >= state.points:
            continue
        if steer.target == hex or any(_steers_to(rules, after(rules, state, steer)[0], hex, turn)):
            yield steer


def at_stake(rules: Ruleset[Any], view: View) -> set[Explorer]:
    """Who would be eaten or lose their ship, if nobody answered the pending attack."""
    lost, tipped = harm_in(undefended(rules, imagined(rules, view)))
    return {*lost, *tipped}
