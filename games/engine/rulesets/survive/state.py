"""What Survive adds to the state, and the part of that which is no secret."""

from collections.abc import Mapping

from games.engine.pieces import Explorer, Seat, Tile
from games.engine.rulesets.survive.box import SurviveBox
from games.engine.state import State, View


class SurviveState(State, frozen=True, kw_only=True):
    box: SurviveBox
    values: Mapping[Explorer, int] = {}
    reserves: Mapping[str, tuple[int, ...]] = {}
    """The values that each colour has yet to place."""
    hands: Mapping[Seat, tuple[Tile, ...]]
    tile_turn: int = 0
    """The last turn that was opened with a hand tile."""
    rider: Explorer | None = None
    """The swimmer on the dolphin, once the ride has begun."""


class SurviveView(View, frozen=True, kw_only=True):
    tile_turn: int
    rider: Explorer | None
