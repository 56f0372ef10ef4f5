"""How play passes round the table, and how it stops."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.events import Events, Rolled, TurnBegan
from games.engine.pieces import Roll, Seat
from games.engine.state import StateT, Step, Table
from games.engine.survey import seats_after

MOVE_POINTS = 3
IDLE_ROUNDS = 10


def in_rounds(counts: Sequence[int]) -> tuple[Seat, ...]:
    """The order in which seats act one at a time, given how often each does.

    >>> in_rounds([1, 2, 2])
    (1, 2, 3, 2, 3)
    """
    return tuple(
        seat
        for round in range(max(counts))
        for seat, count in enumerate(counts, start=1)
        if count > round
    )


def next_in_set_up(state: StateT) -> StateT:
    seat = state.queue[0]
    return replace(state, active=seat, seat=seat, queue=state.queue[1:])


def go_on_with_set_up(state: StateT, events: Events) -> StateT:
    """To the next seat in the queue or, when all is placed, to the first turn."""
    return next_in_set_up(state) if state.queue else begin_turn(state, 1, events)


def begin_turn(state: StateT, seat: Seat, events: Events) -> StateT:
    if seat in state.resigned:
        seat = seats_after(state, seat)[0]
    events.append(TurnBegan(seat, state.turn + 1))
    return replace(
        state,
        turn=state.turn + 1,
        active=seat,
        seat=seat,
        step=Step.MOVE,
        queue=(),
        points=MOVE_POINTS,
        spent=frozenset(),
        focus=None,
        occasion=None,
        steered=None,
        idle_census=None if state.tiles else len(state.explorers),
    )


def end_turn(state: StateT, events: Events) -> StateT:
    was_idle = state.idle_census == len(state.explorers)
    if was_idle and state.active not in state.resigned:
        state = replace(state, idle_turns=state.idle_turns + 1)
    elif not was_idle and state.idle_turns:
        state = replace(state, idle_turns=0)
    if state.idle_turns and is_stalled(state):
        # No other turn begins: `Ruleset.settle` ends the game.
        return state
    return begin_turn(state, state.active % state.players + 1, events)


def is_stalled(table: Table) -> bool:
    """Ten turns each have begun with no tile left, and nobody landed or was lost in them."""
    return table.idle_turns >= IDLE_ROUNDS * (table.players - len(table.resigned))


def withdraw(state: StateT, seat: Seat) -> StateT:
    """Take a seat out of the round. Its idle turns go with it, so the others still get ten each."""
    order = seats_after(state, state.active)
    if state.active not in state.resigned:
        order.insert(0, state.active)
    its_turns = (state.idle_turns + order.index(seat)) // len(order)
    return replace(state, resigned=state.resigned | {seat}, idle_turns=state.idle_turns - its_turns)


def go_to_sinking(state: StateT, events: Events) -> StateT:
    return replace(state, step=Step.SINK, points=0)


def go_to_roll(state: StateT, events: Events) -> StateT:
    return replace(state, step=Step.ROLL, focus=None, occasion=None, steered=None)


def take_roll(state: StateT, roll: Roll, events: Events) -> StateT:
    events.append(Rolled(state.active, roll.face))
    return replace(state, step=Step.CREATURE, roll=roll, rolls=state.rolls + 1, points=roll.reach)
