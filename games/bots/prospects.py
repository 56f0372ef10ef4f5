"""An explorer's chance of reaching safety, by where it is."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from games.bots.chart import DISTANCE, Chart
from games.bots.knowledge import Knowledge
from games.engine.hexes import AROUND, Hex
from games.engine.turns import MOVE_POINTS

PASSING = 0.1
"""How much a danger counts while there are points left to get away from it."""


class Prospects:
    """`clock[n]` is the chance of having n more turns, and `points` are left of this one."""

    def __init__(
        self,
        knowledge: Knowledge,
        chart: Chart,
        clock: Sequence[float],
        rivals: int,
        caution: float,
        points: int,
    ) -> None:
        self.chart = chart
        self._knowledge = knowledge
        self._odds = knowledge.odds
        self._clock = clock
        self.rivals = rivals
        self._malice = knowledge.odds.malice * caution
        self._points = points
        # A search asks about the same few hexes thousands of times.
        self.standing = cache(self._standing)
        self.swimming = cache(self._swimming)
        self.aboard = cache(self._aboard)
        self.boarding = cache(self._boarding)

    def _in_turns(self, turns: int) -> float:
        return self._clock[min(turns, len(self._clock) - 1)]

    def _in_points(self, points: int) -> float:
        turns, over = divmod(max(0, points - self._points), MOVE_POINTS)
        # Points to spare are worth a little, since others need them too.
        return self._in_turns(turns + 1) * (1 - over / 100) if over else self._in_turns(turns)

    def _by_swimming(self, hex: Hex) -> float:
        chance, hexes = self.chart.swim[hex]
        turns = max(1, hexes) if self._knowledge.lands_after_swimming else hexes + 1
        return chance / self._odds.swim * self._in_turns(turns)

    def _standing(self, hex: Hex) -> float:
        """With no ship to count on."""
        chance = self._by_swimming(hex) * self._odds.swim + self._odds.rescue * self._in_turns(3)
        return chance * (1 - self.chart.engulfed[hex]) * self._odds.linger

    def _swimming(self, hex: Hex, hostile: float, protected: bool) -> float:
        chance = self._by_swimming(hex) * (1 - self.chart.engulfed[hex])
        if protected:
            return self._knowledge.escorted(chance)
        attack = self._malice * self.chart.eaten[hex]
        if self._points and self._knowledge.lands_after_swimming and hex in self.chart.landings:
            attack *= PASSING
        return chance * math.pow(1 - attack, hostile)

    def _aboard(self, hex: Hex, hostile: float, place: int) -> float:
        """For the one who lands in that `place`, from 0, with `hostile` seats not aboard."""
        chart = self.chart
        chance, hexes = chart.sail[hex]
        chance *= self._in_points(hexes + 1 + place) / self._odds.sail
        malice = self._malice * (PASSING if self._points else 1)
        unwrecked = math.pow(1 - malice * chart.wrecked[hex], hostile)
        untipped = math.pow(1 - malice * chart.tipped[hex], hostile)
        chance *= 1 - chart.engulfed[hex] * (PASSING if self._points else 1)
        return unwrecked * (
            untipped * chance + (1 - untipped) * min(chance, self.swimming(hex, hostile, False))
        )

    def _boarding(self, hex: Hex, ship: Hex) -> float:
        """For one who has yet to get from that hex to that ship, or the ship to it."""
        chart, odds = self.chart, self._odds
        gap = DISTANCE[hex][ship]
        if hex in chart.tiles:
            shore = max(chart.sail[other] for other in AROUND[hex])
            pier = min(chart.sail[ship], shore) if gap > 1 and shore.hexes < 6 else chart.sail[ship]
            waiting = 1 - chart.engulfed[hex]
        else:
            gap += 1
            pier = min(chart.sail[ship], chart.sail[hex])
            waiting = (1 - self._malice * chart.eaten[hex]) ** self.rivals
        chance = pier.chance * odds.berth * odds.walk ** (gap - 1) * waiting
        return chance * self._in_points(gap + pier.hexes + 1)


prospects_of = lru_cache(maxsize=32)(Prospects)
"""Each action of a turn is planned afresh, but on the same chart."""
