"""Set-up: in seat order, one at a time, each places an explorer of a value of its choice."""

from collections import Counter

from msgspec.structs import replace

from games.engine import changes, explaining, repertoire, turns
from games.engine.actions import Action, Place
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.rulesets.survive import violations
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step
from games.engine.survey import explorers_of, next_explorer
from games.engine.violations import NoTile, TileFull, Violation


def choices(state: SurviveState) -> list[Action]:
    colours = state.colours[state.seat - 1]
    tiles = _tiles_to_share(state) or _tiles_with_room(state)
    on_tiles = repertoire.aimed_at(tiles)
    places: list[Action] = []
    for colour in colours:
        for value in dict.fromkeys(state.reserves[colour]):
            places += on_tiles(repertoire.place(colour if len(colours) > 1 else None, value))
    return places


def _tiles_with_room(state: SurviveState) -> list[Hex]:
    """The empty ones, and any that takes two and has only one."""
    taken = set(state.explorers.values())
    if roomy := state.box.roomy_tiles:
        standing = Counter(state.explorers.values())
        taken -= {hex for hex in roomy if standing[hex] == 1}
    return [hex for hex in state.tiles if hex not in taken]


def _tiles_to_share(state: SurviveState) -> list[Hex]:
    """Six seats have 42 explorers for 40 tiles, so the last two join another colour."""
    if len(state.queue) > 1 or state.players < 6:
        return []
    own = {state.explorers[explorer] for explorer in explorers_of(state, state.seat)}
    taken = set(state.explorers.values())
    return [hex for hex in state.tiles if hex in taken and hex not in own]


def perform(state: SurviveState, action: Place, events: Events) -> SurviveState:
    assert action.value is not None
    colour = action.colour or state.colours[state.seat - 1][0]
    explorer = next_explorer(state, colour)
    left = changes.without_one(state.reserves[colour], action.value)
    state = replace(
        changes.place(state, explorer, action.target, events),
        values={**state.values, explorer: action.value},
        reserves={**state.reserves, colour: left},
    )
    return finish(state, events)


def finish(state: SurviveState, events: Events) -> SurviveState:
    if not state.queue:
        launches = turns.in_rounds(state.box.launches(state.colours))
        state = replace(state, step=Step.LAUNCH, queue=launches)
    return turns.next_in_set_up(state)


def explain(state: SurviveState, action: Action) -> Violation:
    if not isinstance(action, Place):
        return explaining.wrong_step(state, action)
    colours = state.colours[state.seat - 1]
    if len(colours) > 1 and action.colour not in colours:
        return violations.NameTheColour(word=colours[0])
    if action.value is None or (len(colours) == 1 and action.colour):
        return violations.NameTheValue()
    if action.value not in state.reserves[action.colour or colours[0]]:
        return violations.ValueNotLeft(value=action.value)
    if action.target not in state.tiles:
        return NoTile(hex=action.target)
    return violations.MustShare() if _tiles_to_share(state) else TileFull(hex=action.target)
