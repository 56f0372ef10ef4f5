"""The dice lead a dolphin, and the active seat picks who loses or gains one, in either game."""

from msgspec.structs import replace

from games.engine import changes, dolphins
from games.engine.events import Events
from games.engine.hexes import Hex
from games.engine.meetings import Meet
from games.engine.pieces import DOLPHIN, Explorer
from games.engine.state import StateT, Table


def lead(state: StateT, origin: Hex, target: Hex, meet: Meet[StateT], events: Events) -> StateT:
    """A free dolphin goes first. One that is led to its own hex changes swimmers."""
    if dolphins.free_dolphins(state, origin):
        state = changes.move_creature(state, DOLPHIN, origin, target, events)
        return _arrive(state, target, meet, events)
    partners = dolphins.protected_on(state, origin)
    if len(partners) > 1:
        return dolphins.ask_for_pick(state, dolphins.PARTING, origin, heading=target)
    return _leave(state, partners[0], target, meet, events)


def _leave(
    state: StateT, swimmer: Explorer, target: Hex, meet: Meet[StateT], events: Events
) -> StateT:
    origin = state.explorers[swimmer]
    state = dolphins.part(state, swimmer, events)
    if target == origin:
        return _pass_on(replace(state, focus=origin, points=0), swimmer, meet, events)
    state = changes.move_creature(state, DOLPHIN, origin, target, events)
    return _arrive(meet(state, origin, events), target, meet, events)


def _pass_on(state: StateT, former: Explorer, meet: Meet[StateT], events: Events) -> StateT:
    hex = state.explorers[former]
    others = [name for name in dolphins.unprotected_on(state, hex) if name != former]
    if len(others) > 1:
        return dolphins.ask_for_pick(state, dolphins.PAIRING, hex, passed_over=former)
    return meet(dolphins.pair(state, others[0], events), hex, events)


def _arrive(state: StateT, hex: Hex, meet: Meet[StateT], events: Events) -> StateT:
    """It stops when it pairs."""
    if dolphins.unprotected_on(state, hex):
        return meet(replace(state, focus=hex, points=0), hex, events)
    return replace(state, focus=hex, points=state.points - 1)


def candidates(table: Table) -> list[Explorer]:
    """Those among whom the pending pick is made."""
    assert table.focus is not None
    assert table.interrupted is not None
    if table.occasion == dolphins.PARTING:
        return dolphins.protected_on(table, table.focus)
    swimmers = dolphins.unprotected_on(table, table.focus)
    return [swimmer for swimmer in swimmers if swimmer != table.interrupted.passed_over]


def pick(state: StateT, swimmer: Explorer, meet: Meet[StateT], events: Events) -> StateT:
    """Go on with the step that was waiting for this."""
    was = state.interrupted
    assert was is not None
    state = replace(state, step=was.step, occasion=was.occasion, focus=was.focus, interrupted=None)
    if was.heading:
        return _leave(state, swimmer, was.heading, meet, events)
    return meet(dolphins.pair(state, swimmer, events), state.explorers[swimmer], events)
