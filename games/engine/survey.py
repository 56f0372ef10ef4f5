"""Questions about the table that both games ask."""

from collections.abc import Iterable
from sys import intern

from games.engine import repertoire
from games.engine.actions import Move, Sail
from games.engine.hexes import AROUND, HEXES, Hex
from games.engine.pieces import SHIP_ROOM, Explorer, Seat, explorers_in, owner
from games.engine.state import Table


def explorers_of(table: Table, seat: Seat) -> list[Explorer]:
    """That seat's explorers in play."""
    own = explorers_in(table.colours[seat - 1])
    return list(filter(own.__contains__, table.explorers))


def next_explorer(table: Table, colour: str) -> Explorer:
    """What the next one of that colour to be placed is called."""
    placed = len(explorers_in((colour,)).intersection(table.explorers))
    return intern(f"{colour}{placed + 1}")


def afoot(table: Table, hex: Hex) -> list[Explorer]:
    """Everyone in a hex who is not aboard: standing if it has a tile, otherwise swimming."""
    if hex not in table.explorers.values():
        return []
    crew = table.ships.get(hex, ())
    return [name for name, at in table.explorers.items() if at == hex and name not in crew]


def is_aboard(table: Table, explorer: Explorer) -> bool:
    return explorer in table.ships.get(table.explorers[explorer], ())


def is_swimming(table: Table, explorer: Explorer) -> bool:
    return table.explorers[explorer] not in table.tiles and not is_aboard(table, explorer)


def sea_around(table: Table, hex: Hex) -> list[Hex]:
    tiles = table.tiles
    return [other for other in AROUND[hex] if other not in tiles]


def vacant_sea(table: Table) -> list[Hex]:
    """The sea hexes that hold no piece at all."""
    creatures = [creature.hex for creature in table.creatures]
    taken = {*table.tiles, *table.ships, *table.explorers.values(), *creatures}
    return [hex for hex in HEXES if hex not in taken]


def open_sails(table: Table, ships: Iterable[Hex]) -> list[Sail]:
    """From each of these hexes to each adjacent sea hex that has no ship."""
    tiles, taken, sails = table.tiles, table.ships, repertoire.SAILS
    return [
        sail
        for ship in ships
        for target, sail in sails[ship]
        if target not in tiles and target not in taken
    ]


def open_swims(table: Table, swimmer: Explorer) -> list[Move]:
    """To each adjacent sea hex."""
    tiles = table.tiles
    moves = repertoire.moves(swimmer, table.explorers[swimmer])
    return [move for move in moves if move.target not in tiles]


def ships_with_room(table: Table) -> set[Hex]:
    return {hex for hex, crew in table.ships.items() if len(crew) < SHIP_ROOM}


def is_captain(table: Table, seat: Seat, ship: Hex) -> bool:
    """Whoever has the most aboard is, ties included; so everybody, for an empty ship."""
    crew = table.ships[ship]
    own = len(explorers_in(table.colours[seat - 1]).intersection(crew))
    if 2 * own >= len(crew):  # With half the crew, nobody else can have more.
        return True
    owners = [owner(explorer, table.players) for explorer in crew]
    return own == max(map(owners.count, owners))


def ships_of(table: Table, seat: Seat) -> list[Hex]:
    """The ships that a seat may sail."""
    own = explorers_in(table.colours[seat - 1])
    return [
        hex
        for hex, crew in table.ships.items()
        # Only a crew that the seat shares with others needs counting.
        if not crew
        or (not own.isdisjoint(crew) and (own.issuperset(crew) or is_captain(table, seat, hex)))
    ]


def creatures_on(table: Table, hex: Hex) -> list[str]:
    return [creature.kind for creature in table.creatures if creature.hex == hex]


def hexes_with(table: Table, creature: str) -> list[Hex]:
    """Each hex that holds such a creature, once."""
    return list({each.hex: None for each in table.creatures if each.kind == creature})


def lowest_tiles(table: Table, terrains: tuple[str, ...]) -> list[Hex]:
    """The tiles of the first of `terrains` that still stands."""
    for terrain in terrains:
        if terrain in table.tiles.values():
            return [hex for hex, standing in table.tiles.items() if standing == terrain]
    return []


def seats_after(table: Table, seat: Seat) -> list[Seat]:
    """The other seats that still play, in turn order."""
    order = [*table.seats[seat:], *table.seats[: seat - 1]]
    return [other for other in order if other not in table.resigned]


def anyone_in_play(table: Table) -> bool:
    """Explorers left behind by a resignation can never move, so nobody waits for them."""
    return any(owner(name, table.players) not in table.resigned for name in table.explorers)
