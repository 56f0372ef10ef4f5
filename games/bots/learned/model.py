"""All that was learned of one game, and the file that holds it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from games.bots.learned.batch import Batch
from games.bots.learned.beliefs import Belief
from games.bots.learned.features import Features
from games.bots.learned.grid import Array
from games.bots.learned.network import Network
from games.bots.learned.winning import Race, race_of
from games.engine.pieces import Explorer
from games.engine.state import State

WEIGHTS = Path(__file__).with_name("weights")


class Judgement(NamedTuple):
    """Each array has a column for each position."""

    names: list[Explorer]
    seats: Array
    """Whose each explorer is, counting from 0."""
    safety: Array
    """Each explorer's chance; 0 where it is no longer in play."""
    need: Array
    """Roughly how many move points each is from home."""
    race: Race

    def part(self, positions: slice) -> "Judgement":
        safety, need, *race = (each[:, positions] for each in (self.safety, self.need, *self.race))
        return Judgement(self.names, self.seats, safety, need, Race(*race))


class Model(NamedTuple):
    features: tuple[str, ...]
    """The names of what `safety` was trained on."""
    safety: Network
    guesser: Network
    """It gives a hidden value, as a share of the highest."""
    terms: Array
    """Those of `winning`."""

    def judge(self, states: Sequence[State], beliefs: Sequence[Belief]) -> Judgement:
        batch = Batch(states, beliefs)
        features = Features(batch)
        if features.names != self.features:
            raise ValueError("These weights were trained on other features. Train them afresh")
        safety = self.safety(features.rows).reshape(batch.cells.shape) * batch.hopeful
        race = race_of(batch, safety, features.time_left)
        return Judgement(batch.names, batch.seats, safety, features.need, race)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"features": np.array(self.features), "terms": self.terms}
        for name, network in [("safety", self.safety), ("guesser", self.guesser)]:
            for layer, (weights, biases) in enumerate(zip(*network, strict=True)):
                arrays |= {f"{name} weights {layer}": weights, f"{name} biases {layer}": biases}
        np.savez(path, **arrays)


def load(path: Path) -> Model:
    with np.load(path, allow_pickle=False) as arrays:

        def layers(prefix: str) -> tuple[Array, ...]:
            return tuple(arrays[key] for key in sorted(arrays) if key.startswith(prefix))

        safety, guesser = (
            Network(layers(f"{name} weights"), layers(f"{name} biases"))
            for name in ("safety", "guesser")
        )
        return Model(tuple(arrays["features"].tolist()), safety, guesser, arrays["terms"])


@cache
def shipped(ruleset: str) -> Model:
    return load(WEIGHTS / f"{ruleset}.npz")
