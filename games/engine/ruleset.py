"""What a game must provide, and the loop that runs any such game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, Generic, Protocol

from msgspec.structs import replace

from games.engine import turns, violations
from games.engine.actions import Action, Done, Resign
from games.engine.box import Box
from games.engine.errors import BadTable, _
from games.engine.events import Events, GameEnded, Resigned
from games.engine.hexes import BoardMap
from games.engine.pieces import Explorer, Layout, Roll, Seat
from games.engine.position import Position
from games.engine.state import Result, StateT, Step, View

Dice = Callable[[int], Roll]
"""Gives a game's first, second, … roll, counting from 0."""

Memory = Mapping[Explorer, int]
"""What a seat has seen but may not look up again: the values that it placed."""


class StepRules(Protocol[StateT]):
    """One step of a turn. Each is a module of its ruleset."""

    def choices(self, state: StateT) -> Sequence[Action]:
        """Everything that the deciding seat may do. With none, the step is skipped."""

    def perform(self, state: StateT, action: Any, events: Events) -> StateT:
        """Carry out one of the choices, other than `done`."""

    def finish(self, state: StateT, events: Events) -> StateT:
        """Go on: the seat said `done`, has no choice left, or has resigned."""

    def explain(self, state: StateT, action: Action) -> violations.Violation:
        """Name the rule that keeps this action from being among the choices."""


class Ruleset(ABC, Generic[StateT]):
    name: str
    version: int
    """Raised whenever a change would make an old log replay differently."""
    player_counts: range
    options: tuple[str, ...]
    board: BoardMap
    steps: Mapping[Step, StepRules[StateT]]

    @abstractmethod
    def box(self, options: Collection[str]) -> Box:
        """What a table with these options plays with. The same options give the same object."""

    def check_table(self, players: int, options: Collection[str]) -> None:
        """Raise `BadTable` unless this game can be played so."""
        if players not in self.player_counts:
            fewest, most = self.player_counts[0], self.player_counts[-1]
            wording = _("This game is for {fewest} to {most} players")
            raise BadTable(wording, fewest=fewest, most=most)
        for option in options:
            if option not in self.options:
                raise BadTable(_("This game has no option “{option}”"), option=option)

    def start(self, players: int, options: Collection[str], layout: Layout) -> StateT:
        self.check_table(players, options)
        return self.with_choices(self._set_up(players, frozenset(options), layout))

    def compose(self, players: int, options: Collection[str], position: Position) -> StateT:
        """The state at the start of a position's step, before any step is skipped."""
        self.check_table(players, options)
        return self._compose(players, frozenset(options), position)

    def legal_actions(self, state: StateT) -> tuple[Action, ...]:
        return state.choices

    def apply(
        self, state: StateT, seat: Seat, action: Action, dice: Dice | None
    ) -> tuple[StateT, Events]:
        """The state after `seat` does this, and what happened. May raise a `Violation`."""
        if state.result:
            raise violations.GameOver
        events: Events = []
        step = self.steps[state.step]
        if type(action) is Resign:
            state = _resign(state, seat, action, events)
        elif seat != state.seat:
            # Said before anything else, so that trying another's move tells nothing of their hand.
            raise violations.NotYourDecision(colour=state.colours[state.seat - 1][0])
        # From the end, since hundreds of ways to play a tile can stand before the usual moves.
        elif action not in reversed(state.choices):
            raise step.explain(state, action)
        elif type(action) is Done:
            state = step.finish(state, events)
        else:
            state = step.perform(state, action, events)
        return self.settle(state, dice, events), events

    def settle(self, state: StateT, dice: Dice | None, events: Events) -> StateT:
        """Run on to the next decision or the game's end. With no dice, it stops at a roll too."""
        while not state.result:
            playing = state.seat not in state.resigned
            if cause := self._ending(state):
                state = self._end(state, cause, events)
            elif step := self.steps.get(state.step):
                if playing and (choices := step.choices(state)):
                    return replace(state, choices=tuple(choices))
                state = step.finish(state, events)
            elif not playing:
                state = turns.end_turn(state, events)
            elif dice:
                # The roll is the one step in which nobody decides anything.
                state = turns.take_roll(state, dice(state.rolls), events)
            else:
                return replace(state, choices=())
        return state

    def with_choices(self, state: StateT) -> StateT:
        """Work out the choices of a state that rests on a decision."""
        if state.result:
            return state
        return replace(state, choices=tuple(self.steps[state.step].choices(state)))

    def _ending(self, state: StateT) -> str | None:
        if state.resigned and len(state.resigned) == state.players - 1:
            return "resignation"
        if state.idle_turns and turns.is_stalled(state):
            return "stalled"
        return self._goal_reached(state) if state.turn else None

    def _end(self, state: StateT, cause: str, events: Events) -> StateT:
        if cause != "resignation":
            state = self._clear_up(state, events)
        scores = self.scores(state)
        rivals = [seat for seat in state.seats if seat not in state.resigned]
        best = max(scores[seat - 1] for seat in rivals)
        result = Result(cause, scores, tuple(s for s in rivals if scores[s - 1] == best))
        events.append(GameEnded(result))
        state = replace(state, choices=(), queue=(), points=0, focus=None, occasion=None)
        return replace(state, step=Step.OVER, interrupted=None, steered=None, result=result)

    def _clear_up(self, state: StateT, events: Events) -> StateT:
        """What becomes of the pieces when the game has run its course."""
        return state

    def memory(self, state: StateT, seat: Seat) -> Memory:
        """What that seat would know beyond its view, if it forgot nothing."""
        return {}

    @abstractmethod
    def view(self, state: StateT, viewer: Seat | None) -> View:
        """What a seat may know; with None, what anyone may."""

    @abstractmethod
    def imagine(self, view: View, memory: Memory, rng: Random) -> StateT:
        """A state that fits all that a seat knows, with the rest drawn afresh."""

    @abstractmethod
    def scores(self, state: StateT) -> tuple[int, ...]: ...

    @abstractmethod
    def describe(self, state: StateT) -> Position:
        """The whole position, as a record spells it."""

    @abstractmethod
    def _set_up(self, players: int, options: frozenset[str], layout: Layout) -> StateT: ...

    @abstractmethod
    def _compose(self, players: int, options: frozenset[str], position: Position) -> StateT: ...

    @abstractmethod
    def _goal_reached(self, state: StateT) -> str | None:
        """The cause, if this game's own rules end it now."""


def _resign(state: StateT, seat: Seat, action: Resign, events: Events) -> StateT:
    if action.seat != seat:
        raise violations.ResignForYourself
    if seat not in state.seats or seat in state.resigned:
        raise violations.NotPlaying(seat=seat)
    events.append(Resigned(seat))
    return turns.withdraw(state, seat)
