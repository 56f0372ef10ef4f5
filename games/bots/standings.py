"""Adds up the games of a match."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from games.bots.match import Outcome

_Z = NormalDist().inv_cdf(0.975)


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins. Split ties make it slightly too wide."""
    centre = wins + _Z**2 / 2
    margin = _Z * sqrt(max(0, wins * (games - wins)) / games + _Z**2 / 4)
    scale = games + _Z**2
    return max(0, (centre - margin) / scale), min(1, (centre + margin) / scale)


@dataclass
class Standing:
    """How one bot of a match has fared."""

    level: str
    wins: float = 0
    points: int = 0
    turns: int = 0
    seconds: float = 0
    slowest_turn: float = 0

    @property
    def mean_turn(self) -> float:
        return self.seconds / max(1, self.turns)


class Standings:
    def __init__(self, levels: tuple[str, ...]) -> None:
        self.bots = [Standing(level) for level in levels]
        self.games = 0
        self.actions = 0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.actions += len(outcome.record.actions)
        for bot, win, score, turns in zip(
            self.bots, outcome.wins, outcome.scores, outcome.turn_seconds, strict=True
        ):
            bot.wins += win
            bot.points += score
            bot.turns += len(turns)
            bot.seconds += sum(turns)
            bot.slowest_turn = max([bot.slowest_turn, *turns])
