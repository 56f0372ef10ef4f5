"""What a lesson is made of: exercises, each a composed position with a goal."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from django_stubs_ext import StrOrPromise

from games.engine.chance import Chance
from games.engine.hexes import Hex
from games.engine.position import Position
from games.engine.ruleset import Ruleset
from games.engine.state import State
from games.engine.survey import is_aboard

PLAYERS = 2
LEARNER = 1
"""Red. The rival is Blue."""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    title: StrOrPromise
    teaching: StrOrPromise
    goal: StrOrPromise
    praise: StrOrPromise
    nudge: StrOrPromise
    position: Position
    options: Collection[str] = ()
    """Any that it needs beyond its lesson's."""
    prelude: Sequence[str] = ()
    """What the rival does before the learner takes over."""
    spotlight: Hex
    """Where the learner should look."""
    is_met: Callable[[State], bool]
    solution: Sequence[str]
    """One way to the goal. Any other counts as well."""


@dataclass(frozen=True)
class Lesson:
    rules: Ruleset[Any]
    exercises: Sequence[Exercise]
    options: Collection[str] = ()


def red1_is_aboard(state: State) -> bool:
    return "red1" in state.explorers and is_aboard(state, "red1")


def island(rules: Ruleset[Any], sunk: Collection[str] = (), **chosen: str) -> dict[Hex, str]:
    """An ordinary deal, less the terrains and hexes that have `sunk`, with some tiles `chosen`."""
    return {
        hex: str(tile)
        for hex, tile in Chance.repeatable(rules).layout().items()
        if hex not in sunk and tile.terrain not in sunk
    } | chosen
