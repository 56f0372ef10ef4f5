"""Lines of play, carried out by the engine's own steps, up to the next thing that nobody knows."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.bots.learned.unseen import back_odds, hands_of, holding_odds
from games.engine.actions import DONE, Action, Allow, Defend, Done, Pick, Sink
from games.engine.dolphins import PARTING
from games.engine.effects import Erupts
from games.engine.pieces import Explorer, Seat, Tile
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step

Ends = list[tuple[float, State]]
"""The positions that may come of a line, each with its chance."""


class Line(NamedTuple):
    actions: tuple[Action, ...]
    state: State
    ends: Ends | None = None
    """None while the step is still open."""


class Player:
    """Plays lines out as one who knows the viewer's hand foresees them, or with None every hand.

    `stakes` say whom it would pick.
    """

    def __init__(
        self, rules: Ruleset[Any], viewer: Seat | None, stakes: Mapping[Explorer, float]
    ) -> None:
        self._rules, self._steps, self._viewer, self._stakes = rules, rules.steps, viewer, stakes

    def choices(self, state: State) -> list[Action]:
        step = self._steps.get(state.step)
        return list(step.choices(state)) if step else []

    def extend(self, line: Line, action: Action) -> Line:
        """One action on, with any pick that it calls for."""
        state = self._steps[line.state.step].perform(line.state, action, [])
        line = Line((*line.actions, action), state)
        return self.picked(line) if state.step is Step.PICK else line

    def picked(self, line: Line) -> Line:
        actions, state = line.actions, line.state
        while state.step is Step.PICK:
            if picks := [each for each in self.choices(state) if isinstance(each, Pick)]:
                favour = min if state.occasion == PARTING else max
                pick = favour(picks, key=lambda each: self._stakes.get(each.explorer, 0))
                actions, state = (*actions, pick), self._steps[Step.PICK].perform(state, pick, [])
            else:
                state = self._steps[Step.PICK].finish(state, [])
        return Line(actions, state)

    def stopped(self, line: Line) -> Line:
        """With no more done in this step. After a ride, the move step is still open."""
        state = line.state
        if state.step is Step.DEFEND:
            return Line(line.actions, state, self._answers(state, 1))
        actions = (*line.actions, DONE) if state.points and self.choices(state) else line.actions
        after = self._steps[state.step].finish(state, []) if state.step in self._steps else state
        return Line(actions, after, None if state.step is Step.RIDE else [(1, after)])

    def sinkings(self, state: State, sinks: Iterable[Sink]) -> list[Line]:
        odds: dict[str, dict[str, float]] = {}
        lines = []
        for sink in sinks:
            terrain = state.tiles[sink.target]
            odds[terrain] = odds.get(terrain) or back_odds(state, self._viewer, terrain)
            ends = [
                (chance, self.sunk(state, sink, back)) for back, chance in odds[terrain].items()
            ]
            lines.append(Line((sink,), state, ends))
        return lines

    def sunk(self, state: State, sink: Sink, back: str) -> State:
        world = replace(state, backs={**state.backs, sink.target: back})
        after = self.extend(Line((), world), sink).state
        if not after.tiles or isinstance(state.box.effects[back], Erupts):
            settled: State = self._rules.settle(after, None, [])
            return settled if settled.result else after
        return after

    def _answers(self, state: State, chance: float) -> Ends:
        """Whoever can defend does."""
        if state.step is not Step.DEFEND:
            state = self.picked(Line((), state)).state
            return [(chance, self._steps[state.step].finish(state, []))]
        back = state.box.repellent(state.steered or "") or ""
        holds, step = holding_odds(state, self._viewer, state.seat, back), self._steps[Step.DEFEND]
        ends = []
        if holds:
            defended = step.perform(self._holding(state, back), Defend(), [])
            ends += self._answers(defended, chance * holds)
        if holds < 1:
            ends += self._answers(step.perform(state, Allow(), []), chance * (1 - holds))
        return ends

    def _holding(self, state: State, back: str) -> State:
        """As if the rival who is asked held this back."""
        if self._viewer in (state.seat, None):
            return state
        terrains = sorted(tile.terrain for tile in hands_of(state)[state.seat])
        terrains.sort(key=lambda terrain: Tile(terrain, back) not in state.box.tiles)
        hand = tuple(Tile(terrain, back) for terrain in terrains)
        hands: dict[str, Any] = {"hands": {**hands_of(state), state.seat: hand}}
        return replace(state, **hands)

    def following(self, state: State, actions: Iterable[Action]) -> Line:
        """As many of these as belong to the step in hand. Raises `ValueError` if one is illegal."""
        line = Line((), state)
        for action in actions:
            if line.state.step is Step.RIDE and not self.choices(line.state):
                line = self.stopped(line)
            now = line.state
            if line.ends or now.seat != state.seat or not (choices := self.choices(now)):
                break
            if action not in choices:
                raise ValueError(f"“{action}” is not legal here")
            if isinstance(action, Sink):
                line = self.sinkings(now, [action])[0]
            elif isinstance(action, Done):
                line = self.stopped(line)
            else:
                line = Line((*line.actions, action), self._steps[now.step].perform(now, action, []))
        return line if line.ends else self.picked(line)
