"""A position as a game record spells it, and the way between that and the table."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.engine import turns
from games.engine.box import Box
from games.engine.errors import BadRecord, _
from games.engine.hexes import ISLES, Hex
from games.engine.pieces import (
    COLOUR_OF,
    DOLPHIN,
    SHIP_ROOM,
    Creature,
    Explorer,
    Layout,
    Roll,
    Tile,
)
from games.engine.spelling import parse_explorer, parse_hex
from games.engine.state import State, Step, Table, View
from games.engine.survey import is_aboard

FACE_DOWN = "face-down"
MAX_CREATURES = 100
MAX_HAND = 40


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int = 1
    step: str = "move"
    roll: str | None = None
    tiles: dict[str, str] = {}
    explorers: dict[str, str] = {}
    values: dict[str, int] = {}
    ships: list[str] = []
    creatures: list[str] = []
    hands: dict[str, list[str]] = {}


def describe(table: Table, backs: Mapping[Hex, str]) -> Position:
    """All of a position but its values and hands. A tile not in `backs` is only its terrain."""
    return Position(
        seat=table.seat,
        step=table.step.value,
        roll=table.roll.face if table.roll else None,
        tiles={hex: f"{top} {backs.get(hex, '')}".strip() for hex, top in table.tiles.items()},
        explorers={name: _whereabouts(table, name) for name in table.explorers}
        | dict.fromkeys(table.safe, "safe")
        | dict.fromkeys(table.lost, "lost"),
        ships=list(table.ships),
        creatures=[str(creature) for creature in table.creatures],
    )


def describe_view(view: View) -> Position:
    hands = {str(seat): [FACE_DOWN] * len(held) for seat, held in view.held.items() if held}
    if view.hand:
        hands[str(view.viewer)] = [tile.back for tile in view.hand]
    return replace(describe(view, {}), values=dict(view.known_values), hands=hands)


def _whereabouts(table: Table, explorer: Explorer) -> str:
    hex = table.explorers[explorer]
    if is_aboard(table, explorer):
        return f"{hex} aboard"
    return f"{hex} dolphin" if explorer in table.protected else hex


def require(condition: object, wording: str, **details: object) -> None:
    if not condition:
        raise BadRecord(wording, **details)


def read_roll(face: str, rolls: Sequence[Roll]) -> Roll:
    for roll in rolls:
        if roll.face == face:
            return roll
    raise BadRecord(_("The dice of this game cannot show “{face}”"), face=face)


def read_layout(tiles: Mapping[str, str], box: Box) -> Layout:
    terrains, backs = {tile.terrain for tile in box.tiles}, {tile.back for tile in box.tiles}
    layout = {}
    for word, text in tiles.items():
        hex = parse_hex(word)
        terrain, _space, back = text.partition(" ")
        require(
            terrain in terrains and back in backs,
            _("“{text}” on {hex} is not a terrain and a back of this game"),
            text=text,
            hex=hex,
        )
        layout[hex] = Tile(terrain, back)
    return layout


def read_position(
    position: Position,
    colours: tuple[tuple[str, ...], ...],
    options: frozenset[str],
    box: Box,
) -> State:
    """Lay out the part of a position that both games share, checking that it can be so."""
    _check_size(position)
    layout = read_layout(position.tiles, box)
    ships = [parse_hex(hex) for hex in position.ships]
    for hex, count in Counter(ships).items():
        require(count == 1, _("There is more than one ship on {hex}"), hex=hex)
    state = State(
        colours=colours,
        options=options,
        box=box,
        tiles={hex: tile.terrain for hex, tile in layout.items()},
        backs={hex: tile.back for hex, tile in layout.items()},
        ships=dict.fromkeys(ships, ()),
        creatures=tuple(_read_creature(text, box) for text in position.creatures),
        step=Step.MOVE,
    )
    for hex in [*ships, *(creature.hex for creature in state.creatures)]:
        require(hex not in layout, _("A ship or creature is on the tile {hex}"), hex=hex)
    for name, whereabouts in position.explorers.items():
        state = _add_explorer(state, parse_explorer(name), whereabouts)
    return _open_step(state, position)


def _check_size(position: Position) -> None:
    """Everything else is bounded by the number of hexes and of explorers' names."""
    few = len(position.creatures) <= MAX_CREATURES
    require(few, _("A position has at most {limit} creatures"), limit=MAX_CREATURES)
    for hand in position.hands.values():
        require(len(hand) <= MAX_HAND, _("A hand holds at most {limit} tiles"), limit=MAX_HAND)


def _read_creature(text: str, box: Box) -> Creature:
    kind, _space, hex = text.partition(" ")
    known = kind in box.species
    require(known and hex, _("“{text}” is not a creature of this game and its hex"), text=text)
    return Creature(kind, parse_hex(hex))


def _add_explorer(state: State, name: Explorer, whereabouts: str) -> State:
    seated = any(COLOUR_OF[name] in colours for colours in state.colours)
    require(seated, _("Nobody at this table plays the colour of {name}"), name=name)
    match whereabouts.split():
        case ["safe"]:
            return replace(state, safe={**state.safe, name: ISLES[0]})
        case ["lost"]:
            return replace(state, lost=(*state.lost, name))
        case [word]:
            hex = parse_hex(word)
        case [word, "aboard"]:
            hex = parse_hex(word)
            require(hex in state.ships, _("{name} is aboard, but has no ship"), name=name)
            crew = (*state.ships[hex], name)
            require(len(crew) <= SHIP_ROOM, _("The ship on {hex} is overloaded"), hex=hex)
            state = replace(state, ships={**state.ships, hex: crew})
        case [word, "dolphin"]:
            hex = parse_hex(word)
            pairs = sum(state.explorers[other] == hex for other in state.protected)
            dolphins = state.creatures.count(Creature(DOLPHIN, hex))
            require(dolphins > pairs, _("{name} is protected, but has no dolphin"), name=name)
            state = replace(state, protected=state.protected | {name})
        case _:
            raise BadRecord(_("{name} cannot be at “{text}”"), name=name, text=whereabouts)
    return replace(state, explorers={**state.explorers, name: hex})


def _open_step(state: State, position: Position) -> State:
    require(position.seat in state.seats, _("There is no seat {seat}"), seat=position.seat)
    require(
        position.step in (Step.MOVE, Step.SINK, Step.CREATURE),
        _("A position starts at move, sink or creature, not at “{step}”"),
        step=position.step,
    )
    step = Step(position.step)
    roll = None if position.roll is None else read_roll(position.roll, state.box.rolls)
    require(roll or step is not Step.CREATURE, _("The creature step needs a roll"))
    state = replace(turns.begin_turn(state, position.seat, []), step=step, roll=roll)
    if step is Step.MOVE:
        return state
    return replace(state, points=roll.reach if roll and step is Step.CREATURE else 0)
