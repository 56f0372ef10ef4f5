"""The games that are learned from: hurried experts, with all but the backs face up."""

from random import Random
from typing import Any, NamedTuple

from games.bots.learned.expert import Expert
from games.bots.learned.forecasts import all_known
from games.bots.learned.model import Model
from games.bots.learned.rating import Effort
from games.engine import turns
from games.engine.actions import Action
from games.engine.chance import Chance
from games.engine.errors import BadTable
from games.engine.pieces import Roll
from games.engine.ruleset import Ruleset
from games.engine.state import State, Step

USUAL_TABLES = 0.6
"""The share of games that have four players and no option."""
OPTION_ODDS = 0.17
WHIMS = (0.002, 0.005, 0.01, 0.03)
"""Players differ in how they stray, or the network would never see what it underrates."""
LEANINGS = (0, 1.5, 1.5, 3)
"""People differ in how early they place their best explorers, so the players here do too."""
_JUDGED = (Step.PLACE, Step.LAUNCH, Step.MOVE, Step.SINK)


class Moment(NamedTuple):
    """A position of a kind that a search asks about, and what came next."""

    state: State
    next: Action | Roll


class Game(NamedTuple):
    moments: list[Moment]
    end: State


def draw_table(rules: Ruleset[Any], rng: Random) -> tuple[int, list[str]]:
    if rng.random() < USUAL_TABLES:
        return 4, []
    while True:
        players = rng.choice(rules.player_counts)
        options = [option for option in rules.options if rng.random() < OPTION_ODDS]
        try:
            rules.check_table(players, options)
        except BadTable:
            continue
        return players, options


def _hurried(rng: Random) -> Expert:
    whim = rng.choice(WHIMS)
    effort = Effort(beam=1, second_tries=5, sinks=2, steers=5, placings=14, long_shots=2, whim=whim)
    return Expert(effort, rng.choice(LEANINGS))


def play(rules: Ruleset[Any], model: Model, rng: Random) -> Game:
    players, options = draw_table(rules, rng)
    experts = [_hurried(rng) for _ in range(players)]
    layout = Chance.repeatable(rules, f"training {rng.random()}", options).layout()
    state, moments = rules.start(players, options, layout), []
    belief = all_known(rules, model, state)
    while not state.result:
        if state.step is Step.ROLL:
            moments.append(Moment(state, roll := rng.choice(state.box.rolls)))
            state = rules.settle(turns.take_roll(state, roll, []), None, [])
            continue
        if len(belief.values) < len(state.explorers):
            belief = all_known(rules, model, state)
        line = state.choices
        if len(line) > 1:
            line = experts[state.seat - 1].line(rules, model, state, belief, rng)
        for action in line:
            if state.step in _JUDGED:
                moments.append(Moment(state, action))
            state, _events = rules.apply(state, state.seat, action, None)
            if state.result:
                break
    return Game(moments, state)
