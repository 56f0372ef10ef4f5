"""Pieces meet in a hex: ships sink, then dolphins pair, then swimmers are eaten."""

from msgspec.structs import replace

from games.engine import changes
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.rulesets.escape import dolphins
from games.engine.rulesets.escape.state import EscapeState
from games.engine.state import Step, Table
from games.engine.survey import creatures_on


def stops_on(table: Table, creature: str, hex: Hex) -> bool:
    """Whether that creature finds something to attack, or to protect, in this sea hex."""
    if creature == "octopus":
        return bool(table.ships.get(hex))
    if creature == "monster" and hex in table.ships:
        return True
    return bool(dolphins.unprotected_on(table, hex))


def meet(state: EscapeState, hex: Hex, events: Events) -> EscapeState:
    """Settle a hex. If there is a choice of whom to protect, this waits for a pick."""
    present = creatures_on(state, hex)
    if not present:
        return state
    state = _attack_ship(state, hex, present, events)

    swimmers = dolphins.unprotected_on(state, hex)
    free = dolphins.free_dolphins(state, hex)
    if 0 < free < len(swimmers):
        return ask_for_pick(state, "dolphin", hex)
    for swimmer in swimmers[:free]:
        state = dolphins.pair(state, swimmer, events)

    for creature in ("monster", "shark"):
        if creature in present:
            state = changes.lose(state, dolphins.unprotected_on(state, hex), hex, creature, events)
    return state


def _attack_ship(state: EscapeState, hex: Hex, present: list[str], events: Events) -> EscapeState:
    if hex not in state.ships:
        return state
    crew = state.ships[hex]
    if "monster" in present:
        state = changes.sink_ship(state, hex, "monster", events)
        return changes.lose(state, crew, hex, "monster", events)
    if "octopus" in present and crew:
        state = changes.sink_ship(state, hex, "octopus", events)
        # They have entered the water, which uses up their swim.
        return replace(state, spent=state.spent.union(crew))
    return state


def ask_for_pick(state: EscapeState, occasion: str, hex: Hex) -> EscapeState:
    return replace(state, step=Step.PICK, interrupted=state.step, occasion=occasion, focus=hex)
