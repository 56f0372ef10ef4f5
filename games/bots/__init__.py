"""Bots choose an action from what one seat may know: never from the state, or the game's dice."""

from random import Random
from typing import Any

from games.engine.actions import Action
from games.engine.ruleset import Memory, Ruleset
from games.engine.state import View

LEVELS = ("random", "easy", "normal", "hard")


def choose(level: str, ruleset: Ruleset[Any], view: View, memory: Memory, rng: Random) -> Action:
    """One of `view.legal`. Nothing is kept between calls: equal arguments give an equal choice."""
    if level not in LEVELS:
        raise ValueError(f"There is no bot level {level!r}")
    if not view.legal:
        raise ValueError("This seat has no decision to make")
    return rng.choice(view.legal)
