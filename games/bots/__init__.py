"""Bots choose an action from what one seat may know: never from the state, or the game's dice."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from games.bots import hand, moving, placing, sinking, steering
from games.bots.knowledge import knowledge_of
from games.bots.levels import THINKERS
from games.bots.outlook import Outlook
from games.engine.actions import Action
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import Step, View

LEVELS = ("random", *THINKERS, "expert")

_DECISIONS: Mapping[Step, Callable[[Outlook], Action]] = {
    Step.PLACE: placing.place,
    Step.LAUNCH: placing.launch,
    Step.MOVE: hand.open_turn,
    Step.RIDE: moving.choose,
    Step.SINK: sinking.choose,
    Step.PICK: sinking.pick,
    Step.CREATURE: steering.choose,
    Step.DEFEND: hand.defend,
}


def has_to_think(level: str, legal: Sequence[Action]) -> bool:
    """If not, the bot takes any of the legal actions, and looks at nothing else."""
    return level != "random" and len(legal) > 1


def choose(level: str, ruleset: Ruleset[Any], view: View, memory: Memory, rng: Random) -> Action:
    """One of `view.legal`. Nothing is kept between calls: equal arguments give an equal choice."""
    if level not in LEVELS:
        raise ValueError(f"There is no bot level {level!r}")
    if not view.legal:
        raise ValueError("This seat has no decision to make")
    if not has_to_think(level, view.legal):
        return rng.choice(view.legal)
    if level == "expert":
        # Not at the top, so that a process which only serves pages never loads the evaluator.
        from games.bots.learned import expert

        return expert.choose(ruleset, view, memory, rng)
    knowledge = knowledge_of(ruleset.name, ruleset.box(view.options))
    outlook = Outlook(ruleset, knowledge, THINKERS[level], view, memory, rng)
    return _DECISIONS[view.step](outlook)
