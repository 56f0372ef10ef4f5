"""What the creatures of a hex do to a ship there. `meetings` has what they do to swimmers."""

from msgspec.structs import replace

from games.engine import changes, meetings
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.rulesets.escape.state import EscapeState


def meet(state: EscapeState, hex: Hex, events: Events) -> EscapeState:
    if not (present := meetings.species_on(state, hex)):
        return state
    if wrecker := meetings.wrecker(state, hex, present):
        crew = state.ships[hex]
        state = changes.sink_ship(state, hex, wrecker, events)
        if state.box.species[wrecker].takes_crew:
            state = changes.lose(state, crew, hex, wrecker, events)
        else:
            # They have entered the water, which uses up their swim.
            state = replace(state, spent=state.spent.union(crew))
    return meetings.in_the_water(state, hex, present, events)
