"""All that was learned of one game, and the file that holds it."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from games.bots.learned.features.describing import NAMES, describe
from games.bots.learned.features.grid import Array
from games.bots.learned.features.packing import Packed
from games.bots.learned.network import Network
from games.bots.learned.winning import Race, race_of
from games.engine.pieces import Explorer
from games.engine.state import State

WEIGHTS = Path(__file__).with_name("weights")


class Judgement(NamedTuple):
    safety: Array
    """The chance of each explorer in play, for one position after another."""
    race: Race

    def by_name(self, states: Sequence[State]) -> list[dict[Explorer, float]]:
        """Given the positions that were judged: 1 for the safe, and 0 for the lost."""
        chances = iter(self.safety.tolist())
        return [
            dict(zip(state.explorers, islice(chances, len(state.explorers)), strict=True))
            | dict.fromkeys(state.safe, 1.0)
            | dict.fromkeys(state.lost, 0.0)
            for state in states
        ]


class Model(NamedTuple):
    safety: Network
    guesser: Network
    """It gives a hidden value, as a share of the highest."""
    terms: Array
    """Those of `winning`."""

    def judge(self, positions: Sequence[Packed], players: int) -> Judgement:
        described = describe(positions, players)
        safety = self.safety(described.inputs)
        return Judgement(safety, race_of(described, safety))

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {"features": np.array(NAMES), "terms": self.terms}
        for name, network in [("safety", self.safety), ("guesser", self.guesser)]:
            arrays |= {f"{name} {part}": weights for part, weights in network._asdict().items()}
        np.savez(path, **arrays)


def load(path: Path) -> Model:
    with np.load(path, allow_pickle=False) as arrays:
        if tuple(arrays["features"].tolist()) != NAMES:
            raise ValueError("These weights were trained on other features. Train them afresh")
        safety, guesser = (
            Network(*(arrays[f"{name} {part}"] for part in Network._fields))
            for name in ("safety", "guesser")
        )
        return Model(safety, guesser, arrays["terms"])


@cache
def shipped(ruleset: str) -> Model:
    return load(WEIGHTS / f"{ruleset}.npz")
