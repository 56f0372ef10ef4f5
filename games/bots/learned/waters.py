"""What the tiles and creatures alone say of each cell: the ways home, and the dangers there."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.chart import striking_odds
from games.bots.learned.grid import ADJACENT, CELL, FAR, GAPS, ON_BOARD, SIZE, Array, spread
from games.engine.box import Box
from games.engine.effects import Appears, Erupts, RaisesShip, Whirlpool
from games.engine.pieces import Creature, Tile
from games.engine.species import Species, ToSwimmers

ROLES = ("eater", "tipper", "swallower", "guard")
EATER, TIPPER, SWALLOWER, GUARD = range(len(ROLES))
_SIGHT = 5
"""A creature further off than this is as good as anywhere."""
_LONGEST_WAY = 9
_NEARNESS = np.where(np.arange(FAR + 1) <= _SIGHT, 0.6 ** np.arange(FAR + 1), 0).astype(np.float32)
_CROWDING = np.where(GAPS <= _SIGHT, 0.6**GAPS, 0).astype(np.float32)
_OFF_BOARD = np.where(ON_BOARD, 0, FAR).astype(np.uint8)[:, None, None]


class Sea(NamedTuple):
    heights: bytes
    """For each cell, 0 for sea, 1 for the terrain that sinks first, and so on."""
    creatures: tuple[Creature, ...]
    turned: tuple[Tile, ...]
    held: tuple[str, ...]
    """The terrain of every tile in a hand."""


class Waters(NamedTuple):
    names: tuple[str, ...]
    rows: Array
    """For each name, a number for each cell of each sea: `cell * seas + sea`."""

    def row(self, name: str) -> Array:
        row: Array = self.rows[self.names.index(name)]
        return row


def role_of(species: Species) -> int:
    if species.takes_crew:
        return SWALLOWER
    if species.sinks_ship(is_manned=True):
        return TIPPER
    return GUARD if species.swimmers is ToSwimmers.PROTECTS else EATER


@lru_cache(maxsize=4)  # Every depth of a move step asks about the same sea.
def waters_of(box: Box, players: int, seas: tuple[Sea, ...]) -> Waters:
    heights = np.frombuffer(b"".join([sea.heights for sea in seas]), np.uint8)
    heights = np.ascontiguousarray(heights.reshape(len(seas), SIZE).T)
    land, herds = heights > 0, _herds(box, seas)
    tolls = np.maximum(_OFF_BOARD, np.where(land, np.uint8(FAR), np.uint8(1))[:, None])
    gaps = spread(np.where(herds > 0, np.uint8(0), np.uint8(FAR)), tolls.repeat(4, 1), _SIGHT)
    near, crowds = _NEARNESS.take(gaps), (_CROWDING @ herds.reshape(SIZE, -1)).reshape(herds.shape)
    found = {"land": land, "coast": ADJACENT @ land.astype(np.float32) / 6}
    for role, name in enumerate(ROLES):
        found[f"{name} odds"] = 3 * _odds(box)[role].take(gaps[:, role]) * herds[:, role].any(0)
        found[f"{name} near"] = near[:, role]
        found[f"{name} crowd"] = crowds[:, role] / 2
    found |= _ways_home(box, land, gaps) | _sinking(box, players, seas, heights)
    rows = np.empty((len(found), SIZE, len(seas)), np.float32)
    for row, numbers in zip(rows, found.values(), strict=True):
        row[...] = numbers
    return Waters(tuple(found), rows.reshape(len(found), -1))


def _herds(box: Box, seas: tuple[Sea, ...]) -> Array:
    """How many creatures of each role are in each cell of each sea."""
    roles, count = {kind: role_of(each) for kind, each in box.species.items()}, len(seas)
    spots = [
        (CELL[hex] * len(ROLES) + roles[kind]) * count + number
        for number, sea in enumerate(seas)
        for kind, hex in sea.creatures
    ]
    herds = np.bincount(np.array(spots, np.intp), minlength=SIZE * len(ROLES) * count)
    return herds.astype(np.float32).reshape(SIZE, len(ROLES), count)


@cache
def _odds(box: Box) -> Array:
    """By role and distance, the chance that one roll brings such a creature."""
    odds = np.zeros((len(ROLES), FAR + 1), np.float32)
    for kind, species in box.species.items():
        odds[role_of(species)] += np.take(striking_odds(box, kind), range(FAR + 1), mode="clip")
    return odds


@cache
def _from_home(box: Box) -> Array:
    gaps: Array = GAPS[:, [CELL[hex] for hex in box.board.landings]].min(1, keepdims=True)
    return gaps


def _by_gap(*tolls: int) -> Array:
    return np.array([*tolls, *[0] * (FAR + 1 - len(tolls))], np.uint8)


_BARRING, _DREAD, _UNEASE = _by_gap(2), _by_gap(12, 4, 1), _by_gap(8, 2, 1, 1)


def _ways_home(box: Box, land: Array, gaps: Array) -> dict[str, Array]:
    """In hexes for a ship, and then in quarter hexes for a ship and a swimmer that shun danger."""
    eaters, tippers, swallowers = gaps[:, EATER], gaps[:, TIPPER], gaps[:, SWALLOWER]
    dread, ashore = _DREAD.take(swallowers), land.view(np.uint8)
    dangers = np.stack(
        [
            _BARRING.take(np.minimum(tippers, swallowers)) + ashore,
            dread + _UNEASE.take(tippers) + 4 * ashore,
            dread + _UNEASE.take(eaters) + 2 * (1 - ashore),
        ],
        axis=1,
    )
    straight = _from_home(box)
    tolls = np.maximum(_OFF_BOARD, dangers + np.array([[1], [4], [3]], np.uint8))
    ways = spread(np.where(straight[:, None] == 0, dangers, np.uint8(FAR)), tolls, _LONGEST_WAY)
    sail, wary_sail, wary_swim = ways.astype(np.float32).transpose(1, 0, 2)
    return {
        "straight": straight / 8,
        "landing": straight == 0,
        "by a landing": straight == 1,
        "sail": np.minimum(sail, 16) / 8,
        "sail near": np.exp(-0.3 * sail),
        "wary sail": np.exp(-0.05 * wary_sail),
        "wary swim": np.exp(-0.06 * wary_swim),
    }


@lru_cache(maxsize=64)
def _backs(box: Box, turned: tuple[Tile, ...], held: tuple[str, ...]) -> Array:
    """By height, how many of the standing tiles hide death, a whirlpool and a ship."""
    counts = np.zeros((4, len(box.terrains) + 1), np.float32)
    left = Counter(box.tiles)
    left.subtract(turned)
    for tile, count in left.items():
        if count > 0:
            counts[:, box.terrains.index(tile.terrain) + 1] += count * _nature(box, tile.back)
    standing = counts[3] - [0, *map(held.count, box.terrains)]
    shares: Array = np.minimum(1, counts[:3] / np.maximum(1, standing)).astype(np.float32)
    return shares


@cache
def _nature(box: Box, back: str) -> Array:
    does = box.effects[back]
    eats = isinstance(does, Appears) and box.species[does.creature].swimmers is ToSwimmers.EATS
    is_deadly = eats or isinstance(does, Whirlpool | Erupts)
    return np.array([is_deadly, isinstance(does, Whirlpool), isinstance(does, RaisesShip), 1])


def _sinking(box: Box, players: int, seas: tuple[Sea, ...], heights: Array) -> dict[str, Array]:
    levels = range(1, len(box.terrains) + 1)
    alike = np.array([[0, *map(sea.heights.count, levels)] for sea in seas], np.float32)
    lower = alike.cumsum(1) - alike
    soon = [((n - lower) / np.maximum(1, alike)).clip(0, 1) for n in (1, players, 3 * players)]
    shares = np.array([_backs(box, sea.turned, sea.held) for sea in seas]).transpose(1, 0, 2)
    by_height = np.array([*soon, (lower + alike / 2) / (8 * players), *shares])
    by_height[:, :, 0] = 0
    spots = heights + np.arange(len(seas)) * alike.shape[1]
    by_cell = by_height.reshape(len(by_height), -1).take(spots, axis=1)
    next_one, this_round, three_rounds, respite, deadly, whirls, ships = by_cell
    whirled = ADJACENT @ (by_cell[:3] * whirls)
    if not any(isinstance(does, Whirlpool) and does.takes_land for does in box.effects.values()):
        whirled *= heights == 0
    return {
        "sinks next": np.sqrt(next_one),
        "sinks this round": this_round,
        "sinks in three rounds": three_rounds,
        "respite": respite,
        "deadly back": deadly,
        "ship back": ships,
        "engulfed next": 4 * (whirled[0] + next_one * deadly),
        "engulfed this round": 2 * (whirled[1] + this_round * deadly),
        "whirled in three rounds": whirled[2],
    }
