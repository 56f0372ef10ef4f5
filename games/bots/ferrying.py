"""Where the dice should take an empty ship: to the bot's own explorers, and from its rivals'."""

from functools import cache

from games.bots.chart import DISTANCE
from games.bots.outlook import FETCHING_RANGE, Outlook
from games.engine.hexes import Hex
from games.engine.pieces import SHIP_ROOM, Explorer
from games.engine.survey import is_aboard


class Ferry:
    """What an empty ship is worth to a seat on each hex."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._view = outlook, outlook.view
        self._prospects = outlook.prospects(self._view)
        self._waiting = [name for name in self._view.explorers if not is_aboard(self._view, name)]
        self._without = cache(self._chances_without)
        self._worth = cache(self._judge)

    def gain(self, origin: Hex, target: Hex) -> float:
        return self._worth(origin, target) - self._worth(origin, origin)

    def _judge(self, ship: Hex, hex: Hex) -> float:
        """With that ship on this hex. It takes the three whom it would help most."""
        view, without, gaps = self._view, self._without(ship), DISTANCE[hex]
        helped = [
            (self._prospects.boarding(view.explorers[name], hex) - without[name], name)
            for name in self._waiting
            if gaps[view.explorers[name]] <= FETCHING_RANGE
        ]
        best = sorted(helped, reverse=True)[:SHIP_ROOM]
        return sum(gain * self._outlook.stakes[name] for gain, name in best if gain > 0)

    def _chances_without(self, ship: Hex) -> dict[Explorer, float]:
        """Each explorer's chance if that ship were gone."""
        view, prospects = self._view, self._prospects
        others = [hex for hex, crew in view.ships.items() if hex != ship and len(crew) < SHIP_ROOM]

        def chance(name: Explorer) -> float:
            hex = view.explorers[name]
            if hex in view.tiles:
                afoot = prospects.standing(hex)
            else:
                afoot = prospects.swimming(hex, prospects.rivals, name in view.protected)
            return max([afoot, *(prospects.boarding(hex, other) for other in others)])

        return {name: chance(name) for name in self._waiting}
