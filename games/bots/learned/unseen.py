"""The odds on the backs that a seat has not seen, counted from the box."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import chain
from math import prod

from games.engine.box import Box
from games.engine.pieces import Seat, Tile
from games.engine.state import State

Hands = Mapping[Seat, tuple[Tile, ...]]
_NO_HANDS: Hands = {}


def hands_of(state: State) -> Hands:
    """Of another seat's tiles, only the terrain may be read."""
    return getattr(state, "hands", _NO_HANDS)


@cache
def _backs_of(box: Box, terrain: str) -> Counter[str]:
    return Counter([tile.back for tile in box.tiles if tile.terrain == terrain])


def unseen_backs(state: State, viewer: Seat | None, terrain: str) -> Counter[str]:
    """With no viewer, every hand has been seen."""
    hands = [hand for seat, hand in hands_of(state).items() if viewer in (seat, None)]
    seen, backs = chain(state.turned, *hands), _backs_of(state.box, terrain)
    left = backs - Counter([tile.back for tile in seen if tile.terrain == terrain])
    # A composed position may have more tiles than the box.
    return left or backs


def back_odds(state: State, viewer: Seat | None, terrain: str) -> dict[str, float]:
    """What a standing tile may hide. The likeliest of the backs that are kept stands for all."""
    unseen = unseen_backs(state, viewer, terrain)
    kept = Counter({back: unseen[back] for back in state.box.hand_backs if unseen[back]})
    counts = {back: count for back, count in unseen.items() if back not in kept}
    others = [hand for seat, hand in hands_of(state).items() if viewer not in (seat, None)]
    held = sum(tile.terrain == terrain for hand in others for tile in hand)
    if kept.total() > held or not counts:
        counts[kept.most_common(1)[0][0]] = max(1, kept.total() - held)
    return {back: count / sum(counts.values()) for back, count in counts.items()}


def holding_odds(state: State, viewer: Seat | None, holder: Seat, back: str) -> float:
    """The chance that a seat's hand has a tile with this back."""
    hand = hands_of(state)[holder]
    if viewer in (holder, None):
        return float(any(tile.back == back for tile in hand))

    def odds(terrain: str) -> float:
        unseen = unseen_backs(state, viewer, terrain)
        return unseen[back] / max(1, sum(unseen[kept] for kept in state.box.hand_backs))

    return 1 - prod(1 - odds(tile.terrain) for tile in hand)
