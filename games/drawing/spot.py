"""A view cut into spots, so that a move redraws only the hexes and isles that it changed."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from typing import TypeVar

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

Value = TypeVar("Value")


def spots(view: View) -> dict[str, Spot]:
    """Every hex and isle by its key, in drawing order."""
    taken = {*view.tiles, *view.ships, *view.explorers.values(), *view.safe.values()}
    taken.update(creature.hex for creature in view.creatures)
    return _EMPTY | {spot.key: spot for spot in _spots_at(view, taken)}


def changed_spots(before: View, after: View) -> list[Spot]:
    """Those of `after` that are drawn differently, found without looking at the rest."""
    places = {hex for hex, _terrain in _differing(before.tiles, after.tiles)}
    places |= {hex for hex, _crew in _differing(before.ships, after.ships)}
    places |= {hex for _explorer, hex in _differing(before.explorers, after.explorers)}
    places |= {isle for _explorer, isle in _differing(before.safe, after.safe)}
    if before.creatures != after.creatures:
        moved = Counter(before.creatures).items() ^ Counter(after.creatures).items()
        places |= {hex for (_kind, hex), _count in moved}
    revalued = (explorer for explorer, _ in _differing(before.known_values, after.known_values))
    marked = (before.protected ^ after.protected).union(revalued)
    places |= {after.explorers[explorer] for explorer in marked if explorer in after.explorers}
    return list(_spots_at(after, sorted(places))) if places else []


def _differing(old: Mapping[str, Value], new: Mapping[str, Value]) -> Iterable[tuple[str, Value]]:
    # States share whatever a move left alone.
    return () if old is new else old.items() ^ new.items()


def _spots_at(view: View, places: Collection[str]) -> Iterator[Spot]:
    explorers = _gather(view.explorers.items(), places)
    creatures = _gather(view.creatures, places)
    saved = _gather(view.safe.items(), places)
    known = view.known_values
    for place in places:
        if place in saved:
            yield Spot(KEYS[place], explorers=saved[place])
            continue
        here, crew = explorers.get(place, ()), view.ships.get(place)
        yield Spot(
            KEYS[place],
            view.tiles.get(place),
            tuple(one for one in here if one not in crew) if crew else here,
            crew,
            creatures.get(place, ()),
            tuple(one for one in here if one in view.protected) if view.protected else (),
            tuple((one, known[one]) for one in here if one in known) if known else (),
        )


def face_up(found: Mapping[str, Spot], backs: Mapping[Hex, str]) -> dict[str, Spot]:
    """The same spots, with these backs showing on the tiles that still stand."""
    return {
        key: replace(spot, back=backs[spot.place]) if spot.terrain and spot.place in backs else spot
        for key, spot in found.items()
    }


def _gather(
    pieces: Iterable[tuple[str, str]], places: Container[str]
) -> dict[str, tuple[str, ...]]:
    """Group pieces by place, sorted so that the order in which a view lists them draws nothing."""
    found: dict[str, tuple[str, ...]] = {}
    for piece, place in pieces:
        if place in places:
            found[place] = tuple(sorted((*found[place], piece))) if place in found else (piece,)
    return found
