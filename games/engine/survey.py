"""Questions about the table that both games ask."""

from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP_ROOM, Explorer, Seat, owner
from games.engine.state import Table


def explorers_of(table: Table, seat: Seat) -> list[Explorer]:
    """That seat's explorers in play."""
    colours = table.colours[seat - 1]
    return [explorer for explorer in table.explorers if explorer.startswith(colours)]


def afoot(table: Table, hex: Hex) -> list[Explorer]:
    """Everyone in a hex who is not aboard: standing if it has a tile, otherwise swimming."""
    crew = table.ships.get(hex, ())
    return [name for name, at in table.explorers.items() if at == hex and name not in crew]


def is_aboard(table: Table, explorer: Explorer) -> bool:
    return explorer in table.ships.get(table.explorers[explorer], ())


def is_swimming(table: Table, explorer: Explorer) -> bool:
    return table.explorers[explorer] not in table.tiles and not is_aboard(table, explorer)


def sea_around(table: Table, hex: Hex) -> list[Hex]:
    tiles = table.tiles
    return [other for other in AROUND[hex] if other not in tiles]


def open_water_around(table: Table, hex: Hex) -> list[Hex]:
    """The adjacent sea hexes that have no ship."""
    tiles, ships = table.tiles, table.ships
    return [other for other in AROUND[hex] if other not in tiles and other not in ships]


def ships_with_room(table: Table) -> set[Hex]:
    return {hex for hex, crew in table.ships.items() if len(crew) < SHIP_ROOM}


def captains(table: Table, ship: Hex) -> list[Seat]:
    """Whoever has the most aboard, ties included; so everybody, for an empty ship."""
    owners = [owner(explorer, table.players) for explorer in table.ships[ship]]
    most = max(map(owners.count, owners), default=0)
    return [seat for seat in table.seats if owners.count(seat) == most]


def ships_of(table: Table, seat: Seat) -> list[Hex]:
    """The ships that a seat may sail."""
    return [hex for hex, crew in table.ships.items() if not crew or seat in captains(table, hex)]


def creatures_on(table: Table, hex: Hex) -> list[str]:
    return [kind for kind, at in table.creatures if at == hex]


def hexes_with(table: Table, creature: str) -> list[Hex]:
    """Each hex that holds such a creature, once."""
    return list(dict.fromkeys(at for kind, at in table.creatures if kind == creature))


def lowest_tiles(table: Table, terrains: tuple[str, ...]) -> list[Hex]:
    """The tiles of the first of `terrains` that still stands."""
    for terrain in terrains:
        if hexes := [hex for hex, standing in table.tiles.items() if standing == terrain]:
            return hexes
    return []


def seats_after(table: Table, seat: Seat) -> list[Seat]:
    """The other seats that still play, in turn order."""
    order = [*table.seats[seat:], *table.seats[: seat - 1]]
    return [other for other in order if other not in table.resigned]


def anyone_in_play(table: Table) -> bool:
    """Explorers left behind by a resignation can never move, so nobody waits for them."""
    return any(owner(name, table.players) not in table.resigned for name in table.explorers)
