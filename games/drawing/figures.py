"""A scene as figures: one for each tile, mark and piece, under a name that it keeps all game.

A figure's drawing is apart from its place, so a piece that moves is not drawn again.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from games.core.cast import kind_of
from games.drawing import layout
from games.drawing.geometry import CENTRES, CORNERS, INWARD
from games.drawing.layout import Slot
from games.drawing.spot import Scene, Spot, changed_places, spots_at, taken_places
from games.drawing.symbols import letter, use
from games.engine.pieces import COLOUR_OF, Explorer

LAYERS = ("tile", "mark", "ship", "")
"""From the bottom up, by the class of their figures. Explorers and creatures have none."""

_MIDDLE = Slot(0, 0, 1)


class Place(NamedTuple):
    on: str
    """A hex or an isle."""
    x: int
    y: int
    scale: float
    is_aboard: bool

    def packed(self) -> tuple[str | int, ...]:
        """As static/board/frame.js reads it: the scale in hundredths, and a last 1 if aboard."""
        return self.on, self.x, self.y, round(self.scale * 100), *([1] if self.is_aboard else [])


class Figure(NamedTuple):
    name: str
    layer: str
    contents: str
    place: Place

    def draw(self, *, in_place: bool = False) -> str:
        attributes = f' class="{self.layer}"' if self.layer else ""
        if in_place:
            _on, x, y, scale, _is_aboard = self.place
            attributes += f' transform="matrix({scale:g} 0 0 {scale:g} {x} {y})"'
        return f'<g data-piece="{self.name}"{attributes}>{self.contents}</g>'


class Change(NamedTuple):
    """What takes a board from one scene to another."""

    drawings: str
    """Of the figures that are new, or look different."""
    places: dict[str, Place]
    gone: list[str]


def figures(scene: Scene, places: Collection[str] | None = None) -> dict[str, Figure]:
    spots = spots_at(scene, taken_places(scene) if places is None else places)
    return {figure.name: figure for spot in spots for figure in _figures_on(spot)}


def change(before: Scene | None, after: Scene) -> Change:
    """Without a scene before, all that there is."""
    places = changed_places(before, after) if before else taken_places(after)
    if not places:
        return Change("", {}, [])
    old, new = figures(before, places) if before else {}, figures(after, places)
    drawings, moved = [], {}
    for name, figure in new.items():
        was = old.pop(name, None)
        if not was or was.contents != figure.contents:
            drawings.append(figure.draw())
        if not was or was.place != figure.place:
            moved[name] = figure.place
    return Change("".join(drawings), moved, list(old))


@lru_cache(maxsize=8192)
def _figures_on(spot: Spot) -> tuple[Figure, ...]:
    if spot.place in CORNERS:
        (x, y), (across, down), found = CORNERS[spot.place], INWARD[spot.place], _saved(spot)
    else:
        (x, y), (across, down), found = CENTRES[spot.place], (1, 1), _on_hex(spot)

    def place(name: str, slot: Slot) -> Place:
        at = round(x + across * slot.x), round(y + down * slot.y)
        return Place(spot.place, *at, round(slot.scale, 2), name in spot.crew)

    return tuple(
        Figure(name, layer, drawn, place(name, slot)) for name, layer, drawn, slot in found
    )


Unplaced = tuple[str, str, str, Slot]


def _saved(spot: Spot) -> Iterator[Unplaced]:
    for explorer, slot in zip(spot.explorers, layout.isle_slots(len(spot.explorers)), strict=True):
        yield explorer, "", _explorer(spot, explorer), slot


def _on_hex(spot: Spot) -> Iterator[Unplaced]:
    if spot.terrain:
        yield f"tile-{spot.place}", "tile", _tile(spot, spot.terrain), _MIDDLE
    if spot.has_volcano:
        yield "volcano", "mark", use("volcano"), Slot(0, -26, 1.9)
    for index, explorer in enumerate(spot.losses):
        cross = f'<use href="#loss" class="{COLOUR_OF[explorer]}"/>'
        yield f"loss-{explorer}", "mark", cross, layout.grave(index)

    ship = next((piece for piece in spot.others if kind_of(piece) == "ship"), None)
    creatures = [piece for piece in spot.others if piece != ship]
    if ship:
        berth = layout.berth(len(creatures) + len(spot.explorers))
        yield ship, "ship", use("ship"), berth
        benches = layout.benches(len(spot.crew), berth) if spot.crew else []
        for explorer, bench in zip(spot.crew, benches, strict=True):
            yield explorer, "", _explorer(spot, explorer), bench

    plans = layout.BELOW_A_SHIP if ship else layout.OPEN_HEX
    width = layout.STANDING_WIDTH if spot.terrain else layout.SWIMMER_WIDTH
    widths = [layout.CREATURE_WIDTH] * len(creatures) + [width] * len(spot.explorers)
    slots = iter(layout.arrange(widths, plans))
    is_crowd = layout.is_crowd(len(widths), plans)
    for creature, slot in zip(creatures, slots, strict=False):
        # A threat must not be lost among its prey, so it rises above the crowd.
        looming = Slot(slot.x, slot.y - 8, slot.scale * 1.7)
        yield creature, "", use(kind_of(creature)), looming if is_crowd else slot
    pose = "token" if is_crowd else "" if spot.terrain else "swimming"
    for explorer in spot.explorers:
        yield explorer, "", _explorer(spot, explorer, pose), next(slots)


def _tile(spot: Spot, terrain: str) -> str:
    tile = f'{use(terrain)}<text y="-31">{spot.place}</text>'
    if spot.back is None:
        return tile
    at = ".34 0 0 .34 -25 -17" if spot.explorers else ".5 0 0 .5 0 4"
    return f'{tile}<use href="#back-{spot.back}" transform="matrix({at})"/>'


def _explorer(spot: Spot, explorer: Explorer, pose: str = "") -> str:
    """In a crowd it is only a token: its body's shape, with its coin or else its letter."""
    colour, value = COLOUR_OF[explorer], dict(spot.values).get(explorer)
    parts = [use("guard")] if explorer in spot.protected else []
    if pose == "token":
        coin = f'<circle class="minted" r="31"/><text class="worth large" y="21">{value}</text>'
        face = letter(explorer, is_large=True) if value is None else coin
        return "".join([*parts, use(f"{colour}-token"), face])
    parts += [use(colour), use("wave") if pose == "swimming" else "", letter(explorer)]
    if value is not None:
        parts.append(f'{use("coin")}<text class="worth" x="9" y="-16">{value}</text>')
    return "".join(parts)
