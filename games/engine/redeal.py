"""Deals again all that one seat has not seen, so that a game can be played on from the middle.

The moves stay as they were, and that seat's view of them does too. The new deal follows from the
`Chance` and from what the seat has seen, so dealing the result again changes nothing. That is how
it is checked. docs/fairness.md specifies it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from games.engine.actions import Action, Place
from games.engine.chance import Chance
from games.engine.deeds import Deed
from games.engine.events import Placed, TileKept, TilePlayed, TileSunk, TileTurned
from games.engine.hexes import Hex
from games.engine.pieces import COLOUR_OF, Explorer, Layout, Seat, Tile

COPIED, PLAYED_ON = "copy", "continue"
"""The kinds of the notes before and after the moves that came from another game."""

Item = TypeVar("Item", int, Tile)


class Deal(NamedTuple):
    tiles: Layout
    values: Mapping[Explorer, int]

    def laid_on(self, layout: Layout) -> Layout:
        return {**layout, **self.tiles}

    def action_of(self, deed: Deed) -> Action:
        if isinstance(deed.action, Place) and (name := _placed_by(deed)) in self.values:
            return replace(deed.action, value=self.values[name])
        return deed.action


def layout_of(deeds: Sequence[Deed]) -> Layout:
    start = deeds[0].before
    return {hex: Tile(terrain, start.backs[hex]) for hex, terrain in start.tiles.items()}


def hidden_from(seat: Seat, deeds: Sequence[Deed]) -> Deal:
    """As it lies after these deeds, which start at set-up."""
    unseen, _held = _unseen_tiles(seat, deeds)
    values = {
        _placed_by(deed): deed.action.value
        for deed in deeds
        if isinstance(deed.action, Place) and deed.action.value and deed.seat != seat
    }
    return Deal(unseen, values)


def dealt_afresh(seat: Seat, deeds: Sequence[Deed], chance: Chance) -> Deal:
    (unseen, held), old = _unseen_tiles(seat, deeds), hidden_from(seat, deeds).values
    tiles: dict[Hex, Tile] = {}
    for terrain in chance.box.terrains:
        heap = {hex: tile for hex, tile in unseen.items() if tile.terrain == terrain}
        tiles |= _shuffled(heap, held, chance)
    values: dict[Explorer, int] = {}
    for colour in dict.fromkeys(map(COLOUR_OF.__getitem__, old)):
        names = [name for name in old if COLOUR_OF[name] == colour]
        left = sorted(old[name] for name in names)
        values |= {name: _take(left, left, f"value {name}", chance) for name in names}
    return Deal({hex: tiles[hex] for hex in unseen}, values)


def _placed_by(deed: Deed) -> Explorer:
    return next(event.explorer for event in deed.events if isinstance(event, Placed))


def _unseen_tiles(seat: Seat, deeds: Sequence[Deed]) -> tuple[Layout, dict[Hex, set[str]]]:
    """And those of them that a rival holds, each with the backs that it cannot have.

    Of two equal backs the older is played, so a tile is none of those played from behind it.
    """
    unseen, sunk = dict(layout_of(deeds)), ""
    hands: dict[Seat, dict[Hex, set[str]]] = defaultdict(dict)
    for event in (event for deed in deeds for event in deed.events):
        match event:
            case TileSunk(hex=hex):
                sunk = hex
            case TileTurned(hex=hex):
                del unseen[hex]
            case TileKept(seat=holder) if holder == seat:
                del unseen[sunk]
            case TileKept(seat=holder):
                hands[holder][sunk] = set()
            case TilePlayed(seat=holder, back=back) if holder != seat:
                for hex, barred in hands[holder].items():
                    if unseen[hex].back == back:
                        del unseen[hex], hands[holder][hex]
                        break
                    barred.add(back)
    return unseen, {hex: barred for hand in hands.values() for hex, barred in hand.items()}


def _shuffled(heap: Layout, held: Mapping[Hex, set[str]], chance: Chance) -> dict[Hex, Tile]:
    """Hands are filled first. If one cannot be, the deal starts again; the old deal shows a way."""
    for attempt in count(1):
        left, dealt = sorted(heap.values()), {}
        for hex in sorted(heap, key=lambda hex: hex not in held):
            fitting = left
            if hex in held:
                backs = chance.box.hand_backs.keys() - held[hex]
                fitting = [tile for tile in left if tile.back in backs]
            if not fitting:
                break
            dealt[hex] = _take(left, fitting, f"deal {attempt} tile {hex}", chance)
        else:
            return dealt
    raise AssertionError("unreachable")


def _take(left: list[Item], among: Sequence[Item], purpose: str, chance: Chance) -> Item:
    taken = among[chance.draw(purpose, len(among))]
    left.remove(taken)
    return taken
