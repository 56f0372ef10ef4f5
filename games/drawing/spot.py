"""A view cut into spots, so that a move redraws only the hexes and isles that it changed."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from games.engine.hexes import HEXES, ISLES, Hex
from games.engine.pieces import Explorer
from games.engine.state import View


class Spot(Struct, frozen=True, cache_hash=True):
    """All that is drawn on one hex or isle. Equal spots draw alike."""

    key: str
    """The id of its element: ``h-F5`` or ``i-north-west``."""
    terrain: str | None = None
    explorers: tuple[Explorer, ...] = ()
    """Those who are not aboard: standing, swimming or safe."""
    crew: tuple[Explorer, ...] | None = None
    """None where there is no ship."""
    creatures: tuple[str, ...] = ()
    protected: tuple[Explorer, ...] = ()
    values: tuple[tuple[Explorer, int], ...] = ()
    back: str | None = None
    """What is under the tile. Only `face_up` sets it."""

    @property
    def place(self) -> str:
        """The name of the hex or isle."""
        return self.key[2:]


KEYS = {hex: f"h-{hex}" for hex in HEXES} | {isle: f"i-{isle}" for isle in ISLES}
_EMPTY = {key: Spot(key) for key in KEYS.values()}


def spots(view: View) -> dict[str, Spot]:
    """Every hex and isle by its key, in drawing order."""
    tiles, ships = view.tiles, view.ships
    explorers = _gather(view.explorers.items())
    creatures = _gather(view.creatures)
    found = _EMPTY.copy()

    occupied = {*explorers, *ships, *creatures}
    for hex in tiles.keys() - occupied:
        found[KEYS[hex]] = _bare_tile(hex, tiles[hex])

    paired, known = view.protected, view.known_values
    for hex in occupied:
        key, here, crew = KEYS[hex], explorers.get(hex, ()), ships.get(hex)
        found[key] = Spot(
            key,
            tiles.get(hex),
            tuple([one for one in here if one not in crew]) if crew else here,
            crew,
            creatures.get(hex, ()),
            tuple([one for one in here if one in paired]) if paired else (),
            tuple([(one, known[one]) for one in here if one in known]) if known else (),
        )

    for isle, saved in _gather(view.safe.items()).items():
        found[KEYS[isle]] = Spot(KEYS[isle], None, saved)
    return found


def face_up(found: Mapping[str, Spot], backs: Mapping[Hex, str]) -> dict[str, Spot]:
    """The same spots, with these backs showing on the tiles that still stand."""
    return {
        key: replace(spot, back=backs[spot.place]) if spot.terrain and spot.place in backs else spot
        for key, spot in found.items()
    }


def _gather(pieces: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    """Group pieces by place, sorted so that the order in which a view lists them draws nothing."""
    places: dict[str, tuple[str, ...]] = {}
    for piece, place in pieces:
        places[place] = tuple(sorted((*places[place], piece))) if place in places else (piece,)
    return places


@cache
def _bare_tile(hex: Hex, terrain: str) -> Spot:
    return Spot(KEYS[hex], terrain)
