"""The board in words, for a screen reader."""

from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.engine.hexes import AROUND, HEXES, BoardMap, Hex
from games.engine.pieces import Explorer, owner
from games.engine.state import View
from games.engine.survey import afoot, creatures_on
from games.wording.explorers import explorer_name
from games.wording.pieces import CREATURES, TERRAINS


class Section(NamedTuple):
    heading: str
    lines: list[str]


def describe_board(board: BoardMap, view: View) -> list[Section]:
    creatures = (creature.hex for creature in view.creatures)
    occupied = {*view.explorers.values(), *view.ships, *creatures}
    own = {hex for name, hex in view.explorers.items() if owner(name, view.players) == view.viewer}
    ground = [
        f"{capfirst(TERRAINS[terrain])}: {', '.join(hexes)}."
        for terrain in TERRAINS
        if (hexes := [hex for hex, standing in view.tiles.items() if standing == terrain])
    ]
    ground.append(_("Landing hexes: {hexes}.").format(hexes=", ".join(board.landings)))

    def lines(hexes: set[Hex]) -> list[str]:
        return [_describe_hex(view, hex) for hex in HEXES if hex in hexes]

    sections = [
        Section(_("Where yours are"), lines(own)),
        Section(_("Other pieces"), lines(occupied - own)),
        Section(_("Land and landings"), ground),
    ]
    return [section for section in sections if section.lines]


def _describe_hex(view: View, hex: Hex) -> str:
    explorers, creatures = afoot(view, hex), creatures_on(view, hex)
    # A paired dolphin is named with its swimmer.
    for _swimmer in view.protected.intersection(explorers):
        creatures.remove("dolphin")
    pieces = [_describe_explorer(view, name) for name in explorers]
    if crew := view.ships.get(hex):
        aboard = ", ".join(_describe_explorer(view, name) for name in crew)
        pieces.append(_("a ship with {crew}").format(crew=aboard))
    elif hex in view.ships:
        pieces.append(_("an empty ship"))
    pieces += [str(CREATURES[kind]) for kind in creatures]
    return _("{hex}, {ground}: {pieces}. Next to {neighbours}.").format(
        hex=hex,
        ground=TERRAINS[view.tiles[hex]] if hex in view.tiles else _("sea"),
        pieces="; ".join(pieces),
        neighbours=", ".join(AROUND[hex]),
    )


def _describe_explorer(view: View, explorer: Explorer) -> str:
    # With its name in notation, for whoever types a move.
    words = [explorer_name(explorer), f"({explorer})"]
    if explorer in view.known_values:
        words.append(_("worth {value}").format(value=view.known_values[explorer]))
    if explorer in view.protected:
        words.append(_("with a dolphin"))
    return " ".join(words)
