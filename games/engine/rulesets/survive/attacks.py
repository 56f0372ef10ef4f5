"""What a creature hunts, and what it does to a ship. `meetings` has what it does to swimmers."""

from games.engine import changes, dolphins, meetings
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.pieces import Explorer
from games.engine.rulesets.survive.state import SurviveState


def prey(state: SurviveState, creature: str, hex: Hex) -> list[Explorer]:
    """Whom that creature would attack on entering this sea hex."""
    if hex not in state.explorers.values():
        return []
    crew = state.ships.get(hex, ()) if creature in state.box.wreckers else ()
    eats = state.box.species[creature].eats_swimmers
    return [*crew, *(dolphins.unprotected_on(state, hex) if eats else ())]


def meet(state: SurviveState, hex: Hex, events: Events) -> SurviveState:
    if hex in state.tiles or not (present := meetings.species_on(state, hex)):
        return state
    if wrecker := meetings.wrecker(state, hex, present):
        crew, victims = state.ships[hex], prey(state, wrecker, hex)
        state = changes.sink_ship(state, hex, wrecker, events)
        if state.box.species[wrecker].takes_crew:
            # No dolphin saves a crew, and the swimmers alongside go in the same mouthful.
            taken = crew if dolphins.free_dolphins(state, hex) else victims
            lost = [name for name in state.explorers if name in taken]
            state = changes.lose(state, lost, hex, wrecker, events)
    return meetings.in_the_water(state, hex, present, events)
