"""What the box says of the tiles that lie face down, on the island and in hands."""

from array import array
from functools import cache, lru_cache

import numpy as np

from games.bots.learned.features import layout
from games.bots.learned.features.grid import Array
from games.bots.learned.features.layout import HEIGHTS, NATURES, SEATS, USES
from games.engine.box import Box
from games.engine.effects import Appears, Erupts, RaisesShip, Repels, Ride, Summons, Whirlpool
from games.engine.pieces import Seat, Tile
from games.engine.species import Species, ToSwimmers


@lru_cache(maxsize=64)
def packed_backs(
    box: Box, viewer: Seat | None, turned: tuple[Tile, ...], *hands: tuple[Tile, ...]
) -> bytes:
    """By height, the share of standing tiles with each nature of back; then each hand's uses."""
    unturned, uses = _natures_in(box).copy(), np.zeros((SEATS, USES), np.float32)
    for tile in turned:
        for spot in _natures(box, tile):
            unturned[spot] -= 1
    for seat, hand in enumerate(hands, start=1):
        for terrain, back in hand:
            uses[seat - 1] += _likely_use(box, terrain, back if viewer in (seat, None) else None)
            unturned[NATURES * HEIGHTS + heights_in(box)[terrain]] -= 1
    counts, standing = unturned[:-HEIGHTS], unturned[-HEIGHTS:] * NATURES
    # A composed position may have more tiles than the box.
    shares = [n / of if 0 < n < of else n > 0 for n, of in zip(counts, standing, strict=True)]
    return array("f", shares).tobytes() + uses.tobytes()


@cache
def roles_in(box: Box) -> dict[str, int]:
    return {kind: _role_of(species) for kind, species in box.species.items()}


def _role_of(species: Species) -> int:
    if species.takes_crew:
        return layout.SWALLOWER
    if species.sinks_ship(is_manned=True):
        return layout.TIPPER
    return layout.GUARD if species.swimmers is ToSwimmers.PROTECTS else layout.EATER


@cache
def heights_in(box: Box) -> dict[str, int]:
    return {terrain: height for height, terrain in enumerate(box.terrains, start=1)}


@cache
def _natures(box: Box, tile: Tile) -> list[int]:
    """Where a tile counts in a table of natures by heights, whose last row counts every tile."""
    does = box.effects[tile.back]
    role = roles_in(box)[does.creature] if isinstance(does, Appears) else None
    eats = role in (layout.EATER, layout.SWALLOWER)
    has = {
        layout.DEADLY: eats or isinstance(does, Whirlpool | Erupts),
        layout.WHIRLING: isinstance(does, Whirlpool),
        layout.SHIP_BACK: isinstance(does, RaisesShip),
        layout.GUARD_BACK: role == layout.GUARD,
        NATURES: True,
    }
    return [nature * HEIGHTS + heights_in(box)[tile.terrain] for nature in has if has[nature]]


@cache
def _natures_in(box: Box) -> list[int]:
    spots = [spot for tile in box.tiles for spot in _natures(box, tile)]
    return list(map(spots.count, range((NATURES + 1) * HEIGHTS)))


@cache
def _likely_use(box: Box, terrain: str, back: str | None) -> Array:
    kept = [tile for tile in box.tiles if tile.back in box.hand_backs]
    alike = [tile for tile in kept if tile.terrain == terrain] or kept
    backs = [back] if back else [tile.back for tile in alike]
    return np.bincount([_use_of(box, back) for back in backs], minlength=USES) / len(backs)


def _use_of(box: Box, back: str) -> int:
    match box.hand_backs[back]:
        case Ride(carries):
            return layout.SWIMMER_RIDE if carries == "swimmer" else layout.SHIP_RIDE
        case Summons():
            return layout.SUMMONS
        case Repels(creature):
            return layout.REPELS_WRECKER if creature in box.wreckers else layout.REPELS_EATER
