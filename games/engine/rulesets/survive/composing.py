"""The parts of a composed position that only Survive has: values and hands."""

from collections.abc import Mapping

from games.engine.errors import _
from games.engine.pieces import Explorer, Seat, Tile
from games.engine.position import Position, require
from games.engine.spelling import parse_explorer
from games.engine.state import State


def read_values(position: Position, state: State) -> Mapping[Explorer, int]:
    values = dict.fromkeys([*state.explorers, *state.safe, *state.lost], 1)
    for word, value in position.values.items():
        name = parse_explorer(word)
        require(name in values, _("{name} has a value, but no place"), name=name)
        require(1 <= value <= 6, _("{name} must be worth 1 to 6"), name=name)
        if "all_equal" not in state.options:
            values[name] = value
    return values


def read_hands(position: Position, state: State) -> Mapping[Seat, tuple[Tile, ...]]:
    hands: dict[Seat, tuple[Tile, ...]] = dict.fromkeys(state.seats, ())
    for seat, backs in position.hands.items():
        require(seat in map(str, state.seats), _("There is no seat {seat}"), seat=seat)
        for back in backs:
            require(back in state.box.hand_backs, _("A hand cannot hold “{back}”"), back=back)
        # A position does not say what terrain they were; one for all gives no back away.
        hands[int(seat)] = tuple(Tile(state.box.terrains[0], back) for back in backs)
    return hands
