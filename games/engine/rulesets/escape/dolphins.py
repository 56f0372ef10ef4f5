"""One dolphin protects one swimmer."""

from msgspec.structs import replace

from games.engine.events import Events, Paired, Parted
from games.engine.hexes import Hex
from games.engine.pieces import Creature, Explorer
from games.engine.rulesets.escape.state import EscapeState
from games.engine.state import Table
from games.engine.survey import afoot


def protected_on(table: Table, hex: Hex) -> list[Explorer]:
    return [swimmer for swimmer in afoot(table, hex) if swimmer in table.protected]


def unprotected_on(table: Table, hex: Hex) -> list[Explorer]:
    return [swimmer for swimmer in afoot(table, hex) if swimmer not in table.protected]


def free_dolphins(table: Table, hex: Hex) -> int:
    return table.creatures.count(Creature("dolphin", hex)) - len(protected_on(table, hex))


def pair(state: EscapeState, swimmer: Explorer, events: Events) -> EscapeState:
    events.append(Paired(swimmer, state.explorers[swimmer]))
    return replace(state, protected=state.protected | {swimmer})


def part(state: EscapeState, swimmer: Explorer, events: Events) -> EscapeState:
    events.append(Parted(swimmer, state.explorers[swimmer]))
    return replace(state, protected=state.protected - {swimmer})
