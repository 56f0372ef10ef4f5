"""One dolphin protects one swimmer. The rule is the same in both games."""

from msgspec.structs import replace

from games.engine import changes
from games.engine.events import Events, Paired, Parted
from games.engine.hexes import Hex
from games.engine.pieces import DOLPHIN, Creature, Explorer
from games.engine.state import Interruption, StateT, Step, Table
from games.engine.survey import afoot

PAIRING, PARTING = "dolphin", "parting"
"""The occasions of a pick: who gains a dolphin, and who loses one."""


def protected_on(table: Table, hex: Hex) -> list[Explorer]:
    return [swimmer for swimmer in afoot(table, hex) if swimmer in table.protected]


def unprotected_on(table: Table, hex: Hex) -> list[Explorer]:
    return [swimmer for swimmer in afoot(table, hex) if swimmer not in table.protected]


def free_dolphins(table: Table, hex: Hex) -> int:
    dolphins = table.creatures.count(Creature(DOLPHIN, hex))
    return dolphins and dolphins - len(protected_on(table, hex))


def pair(state: StateT, swimmer: Explorer, events: Events) -> StateT:
    events.append(Paired(swimmer, state.explorers[swimmer]))
    return replace(state, protected=state.protected | {swimmer})


def part(state: StateT, swimmer: Explorer, events: Events) -> StateT:
    events.append(Parted(swimmer, state.explorers[swimmer]))
    return replace(state, protected=state.protected - {swimmer})


def move(state: StateT, explorer: Explorer, target: Hex, events: Events) -> StateT:
    """Walk or swim. A protected swimmer's dolphin goes along."""
    origin = state.explorers[explorer]
    state = changes.move(state, explorer, target, events)
    if explorer in state.protected:
        return changes.move_creature(state, DOLPHIN, origin, target, events)
    return state


def leave_water(state: StateT, explorer: Explorer, events: Events) -> StateT:
    """A dolphin stays behind when its swimmer boards or lands, and may take up with another."""
    return part(state, explorer, events) if explorer in state.protected else state


def ask_for_pick(
    state: StateT,
    occasion: str,
    hex: Hex,
    *,
    heading: Hex | None = None,
    passed_over: Explorer | None = None,
) -> StateT:
    interrupted = Interruption(state.step, state.occasion, state.focus, heading, passed_over)
    return replace(state, step=Step.PICK, interrupted=interrupted, occasion=occasion, focus=hex)
