"""Which creatures could come to a hex, and whom an attack would harm."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.engine import turns
from games.engine.actions import Steer
from games.engine.hexes import Hex, distance
from games.engine.pieces import DOLPHIN, Explorer, Roll
from games.engine.rehearsal import after, harm_in, imagined, undefended
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step, View


class Threat(NamedTuple):
    creature: str
    origins: list[Hex]
    rolls: int
    """How many of the box's equally likely rolls would let one of them come."""


class Danger(NamedTuple):
    threats: list[Threat]
    rolls: int
    """How many rolls would let any but a dolphin come. A starfish counts once, for all of them."""


def danger(rules: Ruleset[Any], view: View, hex: Hex) -> Danger:
    """What the next roll could bring to a hex as the pieces stand; to a tile, once it has sunk."""
    tiles = {other: terrain for other, terrain in view.tiles.items() if other != hex}
    state = imagined(rules, replace(view, tiles=tiles, seat=view.active, step=Step.SINK))
    state = turns.go_to_roll(replace(state, resigned=frozenset()), [])
    origins: dict[str, set[Hex]] = defaultdict(set)
    rolls: Counter[str] = Counter()
    with_any = 0
    for roll, count in Counter(state.box.rolls).items():
        if roll.dive and not state.box.dives_attack:
            continue  # It may end on the hex only while there is nobody to harm.
        steers = _arrivals(rules, state, roll, hex)
        with_any += count if any(steer.creature != DOLPHIN for steer in steers) else 0
        for creature in dict.fromkeys(steer.creature for steer in steers):
            origins[creature].update(s.origin for s in steers if s.creature == creature)
            rolls[creature] += count
    return Danger([Threat(kind, sorted(origins[kind]), rolls[kind]) for kind in rolls], with_any)


def _arrivals(rules: Ruleset[Any], state: State, roll: Roll, hex: Hex) -> list[Steer]:
    rolled = rules.settle(state, lambda _index: roll, [])
    steers = _steers_to(rules, rolled, hex, state.turn)
    # A hunter that leaves and comes back can attack. A dolphin that does so is no news.
    return [steer for steer in steers if (steer.creature, steer.origin) != (DOLPHIN, hex)]


def _steers_to(rules: Ruleset[Any], state: State, hex: Hex, turn: int) -> Iterator[Steer]:
    """The choices with which the rolled creature could get to the hex within this turn."""
    while state.step is Step.PICK:
        state, _events = after(rules, state, state.choices[0])
    for steer in state.choices if state.turn == turn else ():
        if not isinstance(steer, Steer) or distance(steer.target, hex) >= state.points:
            continue
        if steer.creature not in state.box.species or steer.origin == steer.target:
            continue
        if steer.target == hex or any(_steers_to(rules, after(rules, state, steer)[0], hex, turn)):
            yield steer


def at_stake(rules: Ruleset[Any], view: View) -> set[Explorer]:
    """Who would be eaten or lose their ship, if nobody answered the pending attack."""
    lost, tipped = harm_in(undefended(rules, imagined(rules, view)))
    return {*lost, *tipped}
