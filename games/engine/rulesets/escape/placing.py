"""Set-up: in seat order, one at a time, each places an Atlantean on a tile with room."""

from games.engine import changes, explaining, repertoire, turns
from games.engine.actions import Action, Place
from games.engine.events import Events
from games.engine.rulesets.escape import violations
from games.engine.rulesets.escape.moving import full_tiles
from games.engine.rulesets.escape.state import EscapeState
from games.engine.survey import next_explorer
from games.engine.violations import NoTile, TileFull, Violation


def choices(state: EscapeState) -> list[Action]:
    full, places = full_tiles(state), repertoire.place(None, None)
    return [places[hex] for hex in state.tiles if hex not in full]


def perform(state: EscapeState, action: Place, events: Events) -> EscapeState:
    explorer = next_explorer(state, state.colours[state.seat - 1][0])
    return finish(changes.place(state, explorer, action.target, events), events)


finish = turns.go_on_with_set_up


def explain(state: EscapeState, action: Action) -> Violation:
    if not isinstance(action, Place):
        return explaining.wrong_step(state, action)
    if action.value is not None:
        return violations.NoValues()
    if action.target not in state.tiles:
        return NoTile(hex=action.target)
    return TileFull(hex=action.target)
