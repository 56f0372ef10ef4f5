"""Plays several games abreast, so that their questions reach the network in one batch.

A search asks about a dozen positions at a time, and NumPy takes little longer over a hundred.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

from greenlet import getcurrent, greenlet

from games.bots.learned.beliefs import Belief
from games.bots.learned.model import Judgement, Model
from games.engine.state import State

T = TypeVar("T")


class _Patient(Model):
    """It hands each question to `abreast`, and waits for the answer."""

    def judge(self, states: Sequence[State], beliefs: Sequence[Belief]) -> Judgement:
        waiter = getcurrent().parent
        assert waiter
        answer: Judgement = waiter.switch(states, beliefs)
        return answer


def abreast(model: Model, games: Sequence[Callable[[Model], T]]) -> list[T]:
    """What each function gives. Their games must be of one table."""
    runs = [greenlet(game) for game in games]
    said = {run: run.switch(_Patient(*model)) for run in runs}
    while waiting := [run for run in runs if not run.dead]:
        states = [state for run in waiting for state in said[run][0]]
        judged = model.judge(states, [belief for run in waiting for belief in said[run][1]])
        edges = pairwise(accumulate([len(said[run][0]) for run in waiting], initial=0))
        for run, (start, end) in zip(waiting, edges, strict=True):
            said[run] = run.switch(judged.part(slice(start, end)))
    return [said[run] for run in runs]
