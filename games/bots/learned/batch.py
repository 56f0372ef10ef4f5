"""Positions of one table as arrays, whose last axis is the position.

Nothing here reads the back of a standing tile, a value, or a hand that the belief does not know.
"""

from array import array
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

import numpy as np

from games.bots.learned.beliefs import Belief, values_in
from games.bots.learned.grid import CELL, NOWHERE, SIZE, Array
from games.bots.learned.unseen import Hands, hands_of
from games.bots.learned.waters import Sea, waters_of
from games.engine.box import Box
from games.engine.effects import Erupts, Repels, Ride, Summons
from games.engine.hexes import Hex
from games.engine.pieces import SHIP_ROOM, Explorer, Tile, owner
from games.engine.state import State, Step
from games.engine.turns import MOVE_POINTS

T = TypeVar("T")

PLACING, LAUNCHING, MOVING, SINKING, ROLLING = range(5)
"""What the active seat does next. Once the dice have fallen, a position counts as rolling still."""
HAND_TILES = ("swimmer rides", "ship rides", "summonses", "repels eaters", "repels wreckers")
ENDLESS = 200
"""As many sinkings as a game is given that the island's end does not stop."""


class Batch:
    def __init__(self, states: Sequence[State], beliefs: Sequence[Belief]) -> None:
        self.box, self.players, self.size = states[0].box, states[0].players, len(states)
        self._states, self._beliefs = states, beliefs
        in_play = set[Explorer]().union(*[state.explorers for state in states])
        # An array with no rows has no maximum, so an empty board gets one absent explorer.
        self.names = sorted(in_play or ["red1"], key=lambda name: (self._seat(name), name))
        self.seats = np.array([self._seat(name) for name in self.names])
        """Counted from 0, like the rows of every array that has one for each seat."""
        self.owns = (np.arange(self.players)[:, None] == self.seats).astype(np.float32)
        self._read_turns()
        self._read_explorers()
        self._read_ships()
        self._read_seats()
        self._read_seas()

    def _seat(self, name: Explorer) -> int:
        return owner(name, self.players) - 1

    def _parts(self, field: str) -> list[Any]:
        return [getattr(state, field) for state in self._states]

    def _table(self, rows: list[bytes], kind: type[np.generic] = np.uint8) -> Array:
        numbers = np.frombuffer(b"".join(rows), kind).reshape(self.size, -1)
        return np.ascontiguousarray(numbers.T)

    def _marks(self, field: str, among: Sequence[Hashable]) -> Array:
        def mark(some: Collection[Hashable]) -> bytes:
            return bytes(map(some.__contains__, among))

        return self._table(_each(mark, self._parts(field)), np.bool_)

    def _read_turns(self) -> None:
        turns = self._table([_turn(state) for state in self._states]).astype(np.float32)
        self.phase, self.active, self.points, self.idle, self.to_set_up, self.is_over = turns
        self.playing = ~self._marks("resigned", self._states[0].seats)

    def _read_explorers(self) -> None:
        def cells(hexes: Mapping[Explorer, Hex]) -> bytes:
            return bytes(map(CELL.__getitem__, map(hexes.get, self.names)))

        def values(belief: Belief) -> bytes:
            return array("f", [belief.values.get(name, 1) for name in self.names]).tobytes()

        self.cells = self._table(_each(cells, self._parts("explorers"))).astype(np.intp)
        self.in_play = self.cells != NOWHERE
        self.hopeful = self.in_play & self.playing[self.seats] & (self.is_over == 0)
        """Those who may yet be saved."""
        self.values = self._table(_each(values, self._beliefs), np.float32)
        self.protected = self._marks("protected", self.names)
        self.spent = self._marks("spent", self.names)

    def _read_ships(self) -> None:
        fleets, nobody = self._parts("ships"), len(self.names)
        rows = {name: row for row, name in enumerate(self.names)}
        most = max(1, *map(len, fleets))

        @cache
        def ship(hex: Hex | None, crew: tuple[Explorer, ...]) -> bytes:
            return bytes([CELL[hex], *map(rows.__getitem__, crew), *[nobody] * SHIP_ROOM][:4])

        def fleet(ships: Mapping[Hex, tuple[Explorer, ...]]) -> bytes:
            return b"".join(map(ship, ships, ships.values())) + ship(None, ()) * (most - len(ships))

        table = self._table(_each(fleet, fleets)).astype(np.intp).reshape(most, -1, self.size)
        self.ship_cells, crews = table[:, 0], table[:, 1:]
        ship_of = np.full((nobody + 1, self.size), -1)
        ship_of[crews, np.arange(self.size)] = np.arange(most)[:, None, None]
        self.ship_of = ship_of[:-1]
        """The row of each explorer's ship, or -1."""
        crew_seats = np.append(self.seats, -1).take(crews)[:, :, None]
        self.crews = (crew_seats == np.arange(self.players)[:, None]).sum(1, np.float32)
        """For each ship and seat, how many are aboard."""

    def _read_seats(self) -> None:
        def banked(safe: Collection[Explorer], belief: Belief) -> bytes:
            worth, heads = [0.0] * self.players, [0.0] * self.players
            for name in safe:
                seat = self._seat(name)
                worth[seat] += belief.values[name]
                heads[seat] += 1
            return array("f", [*worth, *heads, *belief.doubts]).tobytes()

        def held(hands: Hands, belief: Belief) -> bytes:
            seats = self._states[0].seats
            known = seats if belief.viewer is None else [belief.viewer]
            return b"".join([_hand(self.box, hands.get(n, ()), n in known) for n in seats])

        table = self._table(_each(banked, self._parts("safe"), self._beliefs), np.float32)
        self.banked, self.saved, self.doubts = table.reshape(3, self.players, self.size)
        self.heads = len(values_in(self.box, self.players)) * len(self._states[0].colours[0])
        """How many values each seat was dealt."""
        self._hands = [hands_of(state) for state in self._states]
        table = self._table(_each(held, self._hands, self._beliefs), np.float32)
        self.hands = table.reshape(self.players, len(HAND_TILES), self.size).transpose(1, 0, 2)

    def _read_seas(self) -> None:
        levels = {terrain: level for level, terrain in enumerate(self.box.terrains, start=1)}
        seas: dict[Sea, int] = {}

        def heights(tiles: Mapping[Hex, str]) -> bytes:
            cells = bytearray(SIZE)
            for hex, terrain in tiles.items():
                cells[CELL[hex]] = levels[terrain]
            return bytes(cells)

        def held(hands: Hands) -> tuple[str, ...]:
            return tuple([tile.terrain for hand in hands.values() for tile in hand])

        def number(*parts: Any) -> int:
            return seas.setdefault(Sea(*parts), len(seas))

        islands, turned = _each(heights, self._parts("tiles")), self._parts("turned")
        numbers = _each(number, islands, self._parts("creatures"), turned, _each(held, self._hands))
        self._sea, self._seas = np.array(numbers), len(seas)
        self.waters = waters_of(self.box, self.players, tuple(seas))
        clocks = [_clock(self.box, self._states[0].options, sea.heights) for sea in seas]
        self.tiles, self.last_sinking, self.fuse = np.array(clocks, np.float32)[self._sea].T

    def spots(self, cells: Array) -> Array:
        """Where these cells of each position are in a row of `waters`."""
        spots: Array = cells * self._seas + self._sea
        return spots


def _each(work: Callable[..., T], *columns: Sequence[Any]) -> list[T]:
    """Like `map`, but once for the same objects: a search's positions share most of their parts."""
    keys = list(zip(*[map(id, column) for column in columns], strict=True))
    distinct = dict(zip(keys, zip(*columns, strict=True), strict=True))
    done = {key: work(*parts) for key, parts in distinct.items()}
    return list(map(done.__getitem__, keys))


def _turn(state: State) -> bytes:
    step = state.interrupted.step if state.interrupted else state.step
    if not state.turn:
        return bytes([LAUNCHING if step is Step.LAUNCH else PLACING, 0, 0, 0, len(state.queue), 0])
    points = MOVE_POINTS if step is Step.RIDE else state.points if step is Step.MOVE else 0
    sinks = state.tiles and (step is Step.SINK or step is Step.MOVE)
    phase = MOVING if points else SINKING if sinks else ROLLING
    return bytes([phase, state.active - 1, points, state.idle_turns, 0, step is Step.OVER])


@cache
def _uses(box: Box) -> dict[str, Array]:
    """For each back that is kept, which of `HAND_TILES` it is."""
    uses = {}
    for back in box.hand_backs:
        does = box.effects[back]
        repels_wreckers = isinstance(does, Repels) and does.creature in box.wreckers
        uses[back] = np.array(
            [
                isinstance(does, Ride) and does.carries == "swimmer",
                isinstance(does, Ride) and does.carries == "ship",
                isinstance(does, Summons),
                isinstance(does, Repels) and not repels_wreckers,
                repels_wreckers,
            ],
            np.float32,
        )
    return uses


@cache
def _likely_use(box: Box, terrain: str) -> Array:
    kept = [tile for tile in box.tiles if tile.back in box.hand_backs]
    alike = [tile for tile in kept if tile.terrain == terrain] or kept
    use: Array = np.mean([_uses(box)[tile.back] for tile in alike], axis=0)
    return use


def _hand(box: Box, hand: tuple[Tile, ...], is_known: bool) -> bytes:
    uses = np.zeros(len(HAND_TILES), np.float32)
    for tile in hand:
        uses += _uses(box)[tile.back] if is_known else _likely_use(box, tile.terrain)
    return uses.tobytes()


@cache
def _volcanic_level(box: Box) -> int | None:
    erupting = [tile for tile in box.tiles if isinstance(box.effects[tile.back], Erupts)]
    return box.terrains.index(erupting[0].terrain) + 1 if erupting else None


def _clock(box: Box, options: Collection[str], heights: bytes) -> tuple[float, float, float]:
    """The tiles left, the sinking by which the game is over, and over how many it may end."""
    tiles = SIZE - heights.count(0)
    if level := _volcanic_level(box):
        return tiles, tiles, max(1, heights.count(level))
    if "until_last_tile" in options:
        return tiles, tiles, 1
    if "short_game" in options:
        # Whirlpools may take up to half of what is left before its turn comes.
        return tiles, tiles, max(1, tiles / 2)
    return tiles, ENDLESS, 1
