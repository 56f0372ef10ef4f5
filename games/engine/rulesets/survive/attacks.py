"""What each creature hunts, and what it does on meeting it."""

from games.engine import changes
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.pieces import Explorer
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Table
from games.engine.survey import afoot, creatures_on

_SINK_SHIPS = ("serpent", "whale")
_EAT_SWIMMERS = ("serpent", "shark")


def prey(table: Table, creature: str, hex: Hex) -> list[Explorer]:
    """Whom that creature would attack on entering this sea hex."""
    crew = table.ships.get(hex, ()) if creature in _SINK_SHIPS else ()
    swimmers = afoot(table, hex) if creature in _EAT_SWIMMERS else ()
    return [*crew, *swimmers]


def attack(state: SurviveState, hex: Hex, events: Events) -> SurviveState:
    """The creatures of a hex fall on whatever is there: first a manned ship, then swimmers."""
    if hex in state.tiles or not (present := creatures_on(state, hex)):
        return state
    for creature in _SINK_SHIPS:
        if creature in present and state.ships.get(hex):
            state = changes.sink_ship(state, hex, creature, events)
    for creature in _EAT_SWIMMERS:
        if creature in present:
            state = changes.lose(state, afoot(state, hex), hex, creature, events)
    return state
