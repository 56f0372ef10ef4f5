"""A worked example: a position, what is done in it, and what must come of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django_stubs_ext import StrOrPromise

from games.engine.hexes import AROUND, Hex
from games.engine.position import Position
from games.engine.record import FORMAT, Record
from games.engine.replay import IllegalAction, Replay
from games.engine.ruleset import Ruleset
from games.engine.state import State
from games.engine.violations import Violation


@dataclass(frozen=True)
class Outcome:
    """Spelt as in a record, and complete: explorers not named here must not have moved."""

    explorers: Mapping[str, str] = field(default_factory=dict)
    ships: Sequence[Hex] = ()
    creatures: Sequence[str] = ()
    sunk: Sequence[Hex] = ()
    refusal: type[Violation] | None = None
    """Why the last action is not allowed. Those before it are played."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Example:
    title: StrOrPromise
    caption: StrOrPromise
    scene: Sequence[Hex]
    """The hexes that its diagrams show."""
    options: Sequence[str] = ()
    position: Position
    actions: Sequence[str]
    outcome: Outcome


class Played(NamedTuple):
    states: list[State]
    """The opening, then the game after each action that was allowed."""
    refusal: Violation | None


def play(ruleset: Ruleset[Any], example: Example) -> Played:
    record = Record(
        format=FORMAT,
        ruleset=ruleset.name,
        players=3,
        options=list(example.options),
        position=example.position,
        actions=list(example.actions),
    )
    states = []
    try:
        for moment in Replay(record).moments():
            states.append(moment.state)
    except IllegalAction as illegal:
        return Played(states, illegal.refusal)
    return Played(states, None)


def patch(centre: Hex, *more: Hex) -> tuple[Hex, ...]:
    """A scene of one hex and the six around it."""
    return (centre, *AROUND[centre], *more)
