"""The sea as a bot reads it: where it is dangerous, and the best way home from every hex."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from games.bots.knowledge import Knowledge
from games.engine.box import Box
from games.engine.hexes import AROUND, HEXES, Hex, distance
from games.engine.pieces import Creature
from games.engine.state import Table

DISTANCE = {one: {other: distance(one, other) for other in HEXES} for one in HEXES}

BLOCKED = 0.25
"""What is left of a way that must wait for a creature to leave, or a tile to sink."""
STALKING = 0.25
"""How much a creature counts that needs two rolls to arrive, against one that needs one."""


class Way(NamedTuple):
    chance: float
    hexes: int


@cache
def striking_odds(box: Box, creature: str) -> tuple[float, ...]:
    """By distance, the chance that one roll brings such a creature. The last is for all beyond."""
    own = [roll for roll in box.rolls if creature in box.moved_by(roll)]
    own = [roll for roll in own if box.dives_attack or not roll.dive]

    def odds(hexes: int) -> float:
        direct = sum(roll.dive or hexes <= roll.reach for roll in own)
        stalking = sum(not roll.dive and roll.reach < hexes <= roll.reach + 1 for roll in own)
        return (direct + STALKING * stalking) / len(box.rolls)

    return tuple(odds(hexes) for hexes in range(max([0, *(roll.reach for roll in own)]) + 3))


class Chart:
    """All that follows from the tiles and creatures alone, and so holds throughout a move step."""

    def __init__(
        self,
        knowledge: Knowledge,
        players: int,
        tiles: Mapping[Hex, str],
        creatures: tuple[Creature, ...],
        wary: bool,
    ) -> None:
        self.tiles = tiles
        self.landings = knowledge.box.board.landings
        self._box = knowledge.box
        self._creatures = creatures
        self.eaten = self._menace(knowledge.eaters)
        """The chance that one roll lets a rival eat a hex's swimmers; likewise the next two."""
        self.wrecked = self._menace(knowledge.swallowers)
        self.tipped = self._menace(knowledge.tippers)
        self.engulfed = _sinking_risks(knowledge, players, tiles)
        """The chance of being lost to a sinking tile within a round."""

        odds = knowledge.odds
        wariness = odds.foresight * odds.malice * min(3, players - 1) if wary else 0
        swims = {hex: odds.swim * (1 - wariness * self.eaten[hex]) for hex in HEXES}
        swims |= dict.fromkeys(self._hexes_with(knowledge.eaters), odds.swim * BLOCKED)
        self.swim = self._ways(swims | dict.fromkeys(tiles, odds.walk), odds.land)
        # A ship stops on only one hex in three.
        sails = {
            hex: odds.sail * (1 - wariness * (self.wrecked[hex] + self.tipped[hex] / 2) / 3)
            for hex in HEXES
        }
        barred = [*tiles, *self._hexes_with(knowledge.swallowers + knowledge.tippers)]
        self.sail = self._ways(sails | dict.fromkeys(barred, odds.sail * BLOCKED), odds.land)

    def _hexes_with(self, kinds: Collection[str]) -> list[Hex]:
        return [hex for kind, hex in self._creatures if kind in kinds]

    def _menace(self, kinds: Iterable[str]) -> dict[Hex, float]:
        menace = dict.fromkeys(HEXES, 0.0)
        for kind in kinds:
            if not (ring := set(self._hexes_with([kind]))):
                continue
            *near, far = striking_odds(self._box, kind)
            if far:
                menace = {hex: odds + far for hex, odds in menace.items()}
            reached = set(self.tiles)
            for odds in near:
                for hex in ring:
                    menace[hex] += odds - far
                reached |= ring
                ring = {other for hex in ring for other in AROUND[hex]} - reached
        return menace

    def _ways(self, passing: Mapping[Hex, float], landing: float) -> dict[Hex, Way]:
        """Dijkstra's search out from the landings, for the greatest product of `passing`."""
        ways: dict[Hex, Way] = {}
        frontier = sorted((-landing * passing[hex], 0, hex) for hex in self.landings)
        found = set(self.landings)
        while frontier:
            chance, hexes, hex = heappop(frontier)
            ways[hex] = Way(-chance, hexes)
            for other in AROUND[hex]:
                if other not in found:
                    found.add(other)
                    heappush(frontier, (chance * passing[other], hexes + 1, other))
        return ways


def _sinking_risks(
    knowledge: Knowledge, players: int, tiles: Mapping[Hex, str]
) -> dict[Hex, float]:
    risks: dict[Hex, float] = defaultdict(float)
    sinkings = float(players)
    for terrain in knowledge.box.terrains:
        hexes = [hex for hex in tiles if tiles[hex] == terrain]
        if not hexes or sinkings <= 0:
            continue
        sunk = min(1, sinkings / len(hexes))
        sinkings -= len(hexes)
        deadly, whirls = (
            knowledge.share(terrain, knowledge.deadly_backs),
            knowledge.share(terrain, knowledge.whirling_backs),
        )
        for hex in hexes:
            risks[hex] += sunk * deadly
            for other in AROUND[hex]:
                if knowledge.whirlpools_take_land or other not in tiles:
                    risks[other] += sunk * whirls
    return {hex: min(0.8, risks[hex]) for hex in HEXES}


def chart_of(knowledge: Knowledge, table: Table, *, calm: bool, wary: bool) -> Chart:
    """A calm chart leaves the creatures out. A wary one's ways keep out of their reach."""
    creatures = () if calm else tuple(sorted(table.creatures))
    return _chart(knowledge, table.players, tuple(table.tiles.items()), creatures, wary)


@lru_cache(maxsize=64)
def _chart(
    knowledge: Knowledge,
    players: int,
    tiles: tuple[tuple[Hex, str], ...],
    creatures: tuple[Creature, ...],
    wary: bool,
) -> Chart:
    return Chart(knowledge, players, dict(tiles), creatures, wary)
