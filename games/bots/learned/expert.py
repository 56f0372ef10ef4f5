"""The expert's choice."""

from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from games.bots.learned.beliefs import Belief, believe, values_in
from games.bots.learned.lines import Line
from games.bots.learned.model import Model, shipped
from games.bots.learned.rating import Effort, Rater
from games.bots.learned.search import Search
from games.engine.actions import Action, Defend, Place
from games.engine.rehearsal import imagined
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import State, Step, View
from games.engine.survey import next_explorer

EVERY = 999


@dataclass(frozen=True)
class Expert:
    effort: Effort
    leaning: float = 3
    """A value is placed next with a weight of itself to this power, so that order is no proof."""

    def line(
        self, rules: Ruleset[Any], model: Model, state: State, belief: Belief, rng: Random
    ) -> tuple[Action, ...]:
        """Its actions for the rest of this step."""
        if not state.turn:
            return self._set_up(rules, model, state, belief, rng)
        if state.step is Step.DEFEND and Defend() in state.choices:
            # The tile has no other use, and it also rids the sea of the creature.
            return (Defend(),)
        rater = Rater(rules, model, state, belief, self.effort, rng)
        return Search(rater).best(state).line.actions

    def _set_up(
        self, rules: Ruleset[Any], model: Model, state: State, belief: Belief, rng: Random
    ) -> tuple[Action, ...]:
        choices: list[Any] = list(state.choices)
        if isinstance(choices[0], Place):
            kinds = list(dict.fromkeys((place.colour, place.value) for place in choices))
            [(colour, value)] = rng.choices(kinds, [(n or 1) ** self.leaning for _, n in kinds])
            choices = [place for place in choices if (place.colour, place.value) == (colour, value)]
            name = next_explorer(state, colour or state.colours[state.seat - 1][0])
            worth = (value or 1) / fmean(values_in(state.box, state.players))
            belief = belief._replace(values={**belief.values, name: worth})
        rater = Rater(rules, model, state, belief, self.effort, rng)
        tried = rng.sample(choices, min(len(choices), self.effort.placings))
        lines = [rater.player.extend(Line((), state), action) for action in tried]
        return rater.rate(lines)[0].line.actions


EXPERT = Expert(
    Effort(
        beam=8,
        second_tries=12,
        sinks=EVERY,
        steers=60,
        placings=EVERY,
        long_shots=EVERY,
        finalists=6,
        trust=0.5,
    )
)


def choose(rules: Ruleset[Any], view: View, memory: Memory, rng: Random) -> Action:
    model, state = shipped(rules.name), imagined(rules, view)
    belief = believe(model.guesser, state.box, view, view.seat, {**memory, **view.known_values})
    return EXPERT.line(rules, model, state, belief, rng)[0]
