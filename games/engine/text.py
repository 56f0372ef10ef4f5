"""Draws a position as text."""

from collections import defaultdict
from itertools import groupby

from games.engine.hexes import COORDINATES, HEXES, BoardMap, Hex
from games.engine.position import Position


def draw(board: BoardMap, position: Position) -> str:
    contents = _contents(position)
    lines = [*_chart(board, position, contents), _key(position), ""]
    lines += [f"{hex:<4}{', '.join(contents[hex])}" for hex in HEXES if hex in contents]
    lines += [
        f"{fate}: {', '.join(contents[fate])}" for fate in ("safe", "lost") if fate in contents
    ]
    lines += [f"seat {n} holds {', '.join(hand)}" for n, hand in position.hands.items()]
    return "\n".join(lines)


def _key(position: Position) -> str:
    terrains = sorted({tile.split()[0] for tile in position.tiles.values()})
    initials = [f"{terrain[0]} {terrain}" for terrain in terrains]
    return "  ".join([". sea", "o landing", *initials, "* has pieces"])


def _contents(position: Position) -> dict[str, list[str]]:
    contents = defaultdict(list)
    for hex in position.ships:
        contents[hex].append("ship")
    for name, whereabouts in position.explorers.items():
        place, *manner = whereabouts.split()
        value = [f"({position.values[name]})"] if name in position.values else []
        contents[place].append(" ".join([name, *value, *manner]))
    for creature in position.creatures:
        kind, hex = creature.split()
        contents[hex].append(kind)
    return dict(contents)


def _chart(board: BoardMap, position: Position, contents: dict[str, list[str]]) -> list[str]:
    def symbol(hex: Hex) -> str:
        ground = position.tiles.get(hex, "o" if hex in board.landings else ".")[0]
        return ground + ("*" if hex in contents else " ")

    lines = []
    for letter, row in groupby(HEXES, key=lambda hex: hex[0]):
        hexes = list(row)
        indent = "  " * COORDINATES[hexes[0]][0]
        lines.append(f"{letter} {indent}{'  '.join(map(symbol, hexes))}".rstrip())
    return lines
