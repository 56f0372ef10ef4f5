"""A dolphin carries one swimmer, or the wind one ship, up to three hexes for no points."""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from games.engine import changes, dolphins, explaining, turns
from games.engine.actions import DONE, Action, Move, Sail
from games.engine.effects import Ride
from games.engine.events import Events
from games.engine.rulesets.survive import violations
from games.engine.rulesets.survive.attacks import meet
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step
from games.engine.survey import explorers_of, is_swimming, open_sails, open_swims, ships_of
from games.engine.violations import Violation


def first_hexes(state: SurviveState, ride: Ride) -> Iterator[Action]:
    """One piece at a time, since a hand only asks whether there is any."""
    match ride.carries:
        case "ship":
            for ship in ships_of(state, state.seat):
                yield from open_sails(state, [ship])
        case "swimmer":
            for name in explorers_of(state, state.seat):
                if is_swimming(state, name):
                    yield from open_swims(state, name)
        case _:
            assert_never(ride.carries)


def _ride(state: SurviveState) -> Ride:
    assert state.occasion is not None
    ride = state.box.effects[state.occasion]
    assert isinstance(ride, Ride)
    return ride


def choices(state: SurviveState) -> list[Action]:
    if state.points == (ride := _ride(state)).hexes:
        return [*first_hexes(state, ride), DONE]
    # After the first hex the same piece goes on, unless it has been eaten or sunk.
    if state.points and state.rider and state.rider in state.explorers:
        return [*open_swims(state, state.rider), DONE]
    if state.points and state.focus and state.focus in state.ships:
        return [*open_sails(state, [state.focus]), DONE]
    return []


def perform(state: SurviveState, action: Move | Sail, events: Events) -> SurviveState:
    if isinstance(action, Move):
        state = dolphins.move(state, action.explorer, action.target, events)
        state = replace(state, rider=action.explorer)
    else:
        state = changes.sail(state, action.origin, action.target, events)
        state = replace(state, focus=action.target)
    return meet(replace(state, points=state.points - 1), action.target, events)


def finish(state: SurviveState, events: Events) -> SurviveState:
    return replace(
        state, step=Step.MOVE, points=turns.MOVE_POINTS, rider=None, focus=None, occasion=None
    )


def explain(state: SurviveState, action: Action) -> Violation:
    another = violations.OneRider(back=state.occasion)
    if _ride(state).carries == "ship":
        if not isinstance(action, Sail):
            return violations.WindBlowsShips()
        return explaining.cannot_sail(state, action) or another
    if not isinstance(action, Move):
        return violations.DolphinCarriesSwimmers()
    if refusal := explaining.cannot_act(state, action.explorer):
        return refusal
    if not is_swimming(state, action.explorer):
        return violations.DolphinCarriesSwimmers()
    return explaining.cannot_go(state, action, state.box.board.landings) or another
