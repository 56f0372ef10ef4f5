"""Set-up: valuable explorers where they can get away, and ships beside them."""

from msgspec.structs import replace

from games.bots.chart import DISTANCE
from games.bots.outlook import Outlook
from games.engine.actions import Action, Launch, Place
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP_ROOM
from games.engine.survey import afoot, explorers_of

LEANING = 1.5
"""A value is placed next with a weight of itself to this power."""
COMPANY = 0.03
"""What a tile loses for each of the bot's own on or beside it, who would want the same berths."""
POACHING = 0.02
"""What a ship loses for each rival beside it."""


def place(outlook: Outlook) -> Action:
    places = [action for action in outlook.view.legal if isinstance(action, Place)]
    tiles = dict.fromkeys(action.target for action in places)
    tile = max(tiles, key=lambda hex: _appeal(outlook, hex) + _whim(outlook))
    places = [action for action in places if action.target == tile]
    # The best tiles go first, so high values should too; but only as a leaning, or rivals could
    # read each value from the order of placing.
    return outlook.rng.choices(places, [(action.value or 1) ** LEANING for action in places])[0]


def _whim(outlook: Outlook) -> float:
    return outlook.rng.random() * outlook.level.whim / 4


def _appeal(outlook: Outlook, hex: Hex) -> float:
    view = outlook.view
    prospects = outlook.prospects(view)
    gaps = DISTANCE[hex]
    if view.ships:
        by_ship = max(prospects.boarding(hex, ship) / _queue(outlook, ship) for ship in view.ships)
    else:
        shore = [other for other in AROUND[hex] if other not in view.tiles]
        by_ship = max((prospects.boarding(hex, ship) for ship in shore), default=0)
    appeal = prospects.standing(hex) + by_ship
    if outlook.level.farsighted:
        odds = outlook.knowledge.odds
        own = explorers_of(view, view.seat)
        company = sum(gaps[view.explorers[name]] <= 1 for name in own)
        rivals = {outlook.owners[name] for name in afoot(view, hex)} - {view.seat}
        height = outlook.knowledge.box.terrains.index(view.tiles[hex])
        appeal += odds.high_ground * height + odds.shelter * len(rivals) - COMPANY * min(2, company)
    return appeal


def _queue(outlook: Outlook, ship: Hex) -> float:
    """How many shiploads of the bot's own already wait for this ship, counting the next."""
    view, gaps = outlook.view, DISTANCE[ship]
    near = sum(gaps[view.explorers[name]] <= 1 for name in explorers_of(view, view.seat))
    return 1 + near // SHIP_ROOM


def launch(outlook: Outlook) -> Action:
    view = outlook.view
    prospects = outlook.prospects(view)
    rivals = [hex for name, hex in view.explorers.items() if outlook.owners[name] != view.seat]

    def worth(action: Launch) -> float:
        table = replace(view, ships={**view.ships, action.target: ()})
        poachers = sum(hex in AROUND[action.target] for hex in rivals)
        return outlook.worth(table, prospects) - POACHING * outlook.level.spite * poachers

    launches = [action for action in view.legal if isinstance(action, Launch)]
    return max(launches, key=lambda action: worth(action) + _whim(outlook))
