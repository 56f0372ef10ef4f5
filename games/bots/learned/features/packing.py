"""A position as bytes. Nothing here reads the back of a standing tile, or a secret that the belief
does not hold."""

from array import array
from collections.abc import Callable, Collection, Mapping
from functools import cache
from itertools import count
from struct import Struct
from typing import Any

import numpy as np

from games.bots.chart import striking_odds
from games.bots.learned.beliefs import Belief, values_in
from games.bots.learned.features import layout
from games.bots.learned.features.backs import heights_in, packed_backs, roles_in
from games.bots.learned.features.grid import CELL, GAPS, SIZE
from games.bots.learned.features.layout import EXPLORER, HEIGHTS, ROLES, SEATS, SIGHT
from games.bots.learned.unseen import Hands, hands_of
from games.engine.box import Box
from games.engine.effects import Erupts, Whirlpool
from games.engine.hexes import Hex
from games.engine.pieces import Creature, Explorer, Seat, Tile, owner
from games.engine.state import State, Step
from games.engine.turns import MOVE_POINTS

Packed = tuple[bytes, bytes]
"""A `layout.TABLE`, and a `layout.EXPLORER` for each of `state.explorers`."""

ENDLESS = 200
"""As many sinkings as a game is given that the island's end does not stop."""
_EXPLORER, _TURN = Struct("=4xif"), Struct("=8h")
_ABOARD, _PROTECTED, _SPENT = 1, 2, 3
"""Where these are in an explorer's bytes."""


class Packer:
    """For positions of one table, as one belief sees them."""

    def __init__(self, state: State, belief: Belief) -> None:
        self._box, self._options, self._belief = state.box, state.options, belief
        self._players = state.players
        self._rules = _rules(state.box, state.players, len(state.colours[0]))
        self._explorer = cache(self._pack_explorer)
        # The positions of a search share most of their parts with the one before.
        self._roster = _unless_same(self._pack_roster)
        self._island = _unless_same(self._pack_island)
        self._backs = _unless_same(self._pack_backs)
        self._seats = _unless_same(self._pack_seats)
        self._herds = _unless_same(self._pack_herds)

    def __call__(self, state: State) -> Packed:
        roster, starts = self._roster(*state.explorers)
        explorers, ships = bytearray(roster), bytearray(SIZE)
        explorers[:: EXPLORER.itemsize] = bytes(map(CELL.__getitem__, state.explorers.values()))
        for hex, crew in state.ships.items():
            ships[CELL[hex]] = 1 + len(crew)
            for name in crew:
                explorers[starts[name] + _ABOARD] = 1
        for name in state.protected:
            explorers[starts[name] + _PROTECTED] = 1
        for name in state.spent:
            if name in starts:
                explorers[starts[name] + _SPENT] = 1
        table = (
            self._rules,
            self._island(state.tiles),
            self._backs(state.turned, hands_of(state)),
            self._seats(state.safe, state.resigned),
            self._herds(state.creatures),
            ships,
            _turn(state),
        )
        return b"".join(table), bytes(explorers)

    def _pack_roster(self, *names: Explorer) -> tuple[bytes, dict[Explorer, int]]:
        starts = dict(zip(names, count(0, EXPLORER.itemsize), strict=False))
        return b"".join(map(self._explorer, names)), starts

    def _pack_explorer(self, name: Explorer) -> bytes:
        return _EXPLORER.pack(owner(name, self._players) - 1, self._belief.values.get(name, 1))

    def _pack_island(self, tiles: Mapping[Hex, str]) -> bytes:
        heights, height_of = bytearray(SIZE), heights_in(self._box)
        for hex, terrain in tiles.items():
            heights[CELL[hex]] = height_of[terrain]
        alike = [0, *map(heights.count, range(1, HEIGHTS))]
        clock = _clock(self._box, self._options, alike)
        return bytes(heights) + array("f", [*alike, *clock]).tobytes()

    def _pack_backs(self, turned: tuple[Tile, ...], hands: Hands) -> bytes:
        return packed_backs(self._box, self._belief.viewer, turned, *hands.values())

    def _pack_seats(self, safe: Collection[Explorer], resigned: Collection[Seat]) -> bytes:
        banked, saved, nobody = [0.0] * SEATS, [0.0] * SEATS, [0.0] * (SEATS - self._players)
        for name in safe:
            seat = owner(name, self._players) - 1
            banked[seat] += self._belief.values[name]
            saved[seat] += 1
        playing = [seat + 1 not in resigned for seat in range(self._players)]
        doubts = self._belief.doubts
        return array("f", [*banked, *saved, *doubts, *nobody, *playing, *nobody]).tobytes()

    def _pack_herds(self, creatures: tuple[Creature, ...]) -> bytes:
        herds, roles = bytearray(ROLES * SIZE), roles_in(self._box)
        for kind, hex in creatures:
            herds[roles[kind] * SIZE + CELL[hex]] += 1
        return bytes(herds)


def _unless_same(work: Callable[..., Any]) -> Callable[..., Any]:
    """Remembers the last answer. Unlike `lru_cache`, it takes arguments that have no hash."""
    last: tuple[Any, ...] | None = None
    answer = None

    def again(*parts: Any) -> Any:
        nonlocal last, answer
        if parts != last:
            last, answer = parts, work(*parts)
        return answer

    return again


def _turn(state: State) -> bytes:
    step, heads = state.interrupted.step if state.interrupted else state.step, len(state.explorers)
    if not state.turn:
        phase = layout.LAUNCHING if step is Step.LAUNCH else layout.PLACING
        return _TURN.pack(heads, phase, 0, 0, False, 0, len(state.queue), False)
    points = MOVE_POINTS if step is Step.RIDE else state.points if step is Step.MOVE else 0
    sinks = state.tiles and (step is Step.SINK or step is Step.MOVE)
    phase = layout.MOVING if points else layout.SINKING if sinks else layout.ROLLING
    may_play = points == MOVE_POINTS and getattr(state, "tile_turn", 0) != state.turn
    seat, is_over = state.active - 1, step is Step.OVER
    return _TURN.pack(heads, phase, seat, points, may_play, state.idle_turns, 0, is_over)


@cache
def _rules(box: Box, players: int, colours: int) -> bytes:
    odds = np.zeros((ROLES, SIGHT + 1), np.float32)
    for kind, role in roles_in(box).items():
        odds[role] += np.take(striking_odds(box, kind), range(SIGHT + 1), mode="clip")
    from_home = GAPS[:, [CELL[hex] for hex in box.board.landings]].min(1)
    facts = [
        players,
        colours * len(values_in(box, players)),
        any(isinstance(does, Whirlpool) and does.takes_land for does in box.effects.values()),
        any(roll.dive for roll in box.rolls),
    ]
    return b"".join([odds.tobytes(), from_home.tobytes(), array("i", facts).tobytes()])


def _clock(box: Box, options: Collection[str], alike: list[int]) -> tuple[float, float, float]:
    """The tiles left, the sinking by which the game is over, and over how many it may end."""
    tiles = sum(alike)
    if height := _volcanic_height(box):
        return tiles, tiles, max(1, alike[height])
    if "until_last_tile" in options:
        return tiles, tiles, 1
    if "short_game" in options:
        # Whirlpools may take up to half of what is left before its turn comes.
        return tiles, tiles, max(1, tiles / 2)
    return tiles, ENDLESS, 1


@cache
def _volcanic_height(box: Box) -> int | None:
    erupting = [tile for tile in box.tiles if isinstance(box.effects[tile.back], Erupts)]
    return heights_in(box)[erupting[0].terrain] if erupting else None
