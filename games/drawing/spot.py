"""A scene cut into spots, so that a move lays out only the hexes and isles that it changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeVar

from msgspec import Struct

from games.core.cast import Cast, Piece
from games.engine.hexes import Hex
from games.engine.pieces import COLOUR_OF, Explorer
from games.engine.state import View

Value = TypeVar("Value")
_ORDER = {explorer: index for index, explorer in enumerate(COLOUR_OF)}


class Scene(NamedTuple):
    """All that a board shows."""

    view: View
    cast: Cast
    backs: Mapping[Hex, str] = {}
    """Those that lie face up, as in the replay of a finished game."""

    @classmethod
    def of(cls, view: View) -> "Scene":
        """For a position without a past."""
        return cls(view, Cast.of(view))

    @property
    def volcano(self) -> Hex | None:
        """In the longer games it is only one more whirlpool, and leaves nothing behind."""
        result = self.view.result
        return self.cast.volcano if result and result.cause == "volcano" else None


class Spot(Struct, frozen=True, cache_hash=True):
    """All that is drawn on one hex or isle. Equal spots draw alike."""

    place: str
    terrain: str | None = None
    explorers: tuple[Explorer, ...] = ()
    """Those who are not aboard: standing, swimming or safe."""
    crew: tuple[Explorer, ...] = ()
    others: tuple[Piece, ...] = ()
    """The ship and the creatures."""
    protected: tuple[Explorer, ...] = ()
    values: tuple[tuple[Explorer, int], ...] = ()
    losses: tuple[Explorer, ...] = ()
    back: str | None = None
    has_volcano: bool = False


def taken_places(scene: Scene) -> set[str]:
    view, cast, _backs = scene
    places = {*view.tiles, *view.explorers.values(), *view.safe.values(), *cast.pieces.values()}
    return places | {hex for _explorer, hex in cast.losses} | set(filter(None, [scene.volcano]))


def changed_places(before: Scene, after: Scene) -> set[str]:
    """Those that may be drawn differently, found without looking at the rest."""
    old, new = before.view, after.view
    places = {hex for hex, _terrain in _differing(old.tiles, new.tiles)}
    places |= {hex for hex, _crew in _differing(old.ships, new.ships)}
    places |= {hex for _explorer, hex in _differing(old.explorers, new.explorers)}
    places |= {isle for _explorer, isle in _differing(old.safe, new.safe)}
    places |= {hex for _piece, hex in _differing(before.cast.pieces, after.cast.pieces)}
    if before.cast.losses is not after.cast.losses:
        places |= {hex for _explorer, hex in {*before.cast.losses} ^ {*after.cast.losses}}
    if before.volcano != after.volcano:
        places.update(filter(None, [before.volcano, after.volcano]))
    revalued = (explorer for explorer, _value in _differing(old.known_values, new.known_values))
    for explorer in (old.protected ^ new.protected).union(revalued):
        if place := new.explorers.get(explorer) or new.safe.get(explorer):
            places.add(place)
    return places


def _differing(old: Mapping[str, Value], new: Mapping[str, Value]) -> Iterable[tuple[str, Value]]:
    # States share whatever a move left alone.
    return () if old is new else old.items() ^ new.items()


def spots_at(scene: Scene, places: Collection[str]) -> list[Spot]:
    view, cast, backs = scene
    in_play, saved = _gather(view.explorers.items(), places), _gather(view.safe.items(), places)
    others, losses = _gather(cast.pieces.items(), places), _gather(cast.losses, places)
    known, volcano, spots = view.known_values, scene.volcano, []
    for place in sorted(places):
        # The saved keep the order of their coming, so that a newcomer displaces nobody.
        here = saved[place] or sorted(in_play[place], key=_ORDER.__getitem__)
        crew = view.ships.get(place, ())
        spot = Spot(
            place,
            view.tiles.get(place),
            tuple([one for one in here if one not in crew]),
            crew,
            tuple(sorted(others[place])),
            tuple([one for one in here if one in view.protected]),
            tuple([(one, known[one]) for one in here if one in known]),
            tuple(losses[place]),
            backs.get(place),
            place == volcano,
        )
        spots.append(spot)
    return spots


def _gather(pieces: Iterable[tuple[str, str]], places: Collection[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for piece, place in pieces:
        if place in places:
            found[place].append(piece)
    return found
