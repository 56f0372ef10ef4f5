"""A table kept up to date from a spectator's events alone."""

from collections import Counter

from games.engine import events as told


class Mirror:
    def __init__(self, view):
        self.tiles = dict(view.tiles)
        self.explorers = dict(view.explorers)
        self.ships = {hex: set(crew) for hex, crew in view.ships.items()}
        self.creatures = Counter(view.creatures)
        self.protected, self.safe, self.lost = set(view.protected), set(view.safe), set(view.lost)
        self.held = Counter({seat: len(held) for seat, held in view.held.items()})
        self.resigned, self.result, self.turn = set(view.resigned), view.result, view.turn

    def follow(self, event):
        match event:
            case told.Placed(explorer, hex):
                assert explorer not in self.explorers
                self.explorers[explorer] = hex
            case told.Launched(_, hex) | told.ShipAppeared(hex):
                assert hex not in self.ships
                self.ships[hex] = set()
            case told.Walked(explorer, origin, target) | told.Swam(explorer, origin, target):
                assert self.explorers[explorer] == origin
                assert (target in self.tiles) == isinstance(event, told.Walked)
                self.explorers[explorer] = target
            case told.Jumped(explorer, hex):
                self.ships[hex].remove(explorer)
            case told.Boarded(explorer, origin, target):
                self._leave(explorer, origin)
                self.explorers[explorer] = target
                self.ships[target].add(explorer)
            case told.Landed(explorer, hex):
                self._leave(explorer, hex)
                self.safe.add(explorer)
            case told.Sailed(origin, target, crew):
                assert target not in self.ships
                self.ships[target] = self.ships.pop(origin)
                self.explorers |= dict.fromkeys(crew, target)
            case told.ShipSunk(hex, crew):
                assert self.ships.pop(hex) == set(crew)
            case told.Lost(explorers, hex):
                assert {self.explorers.pop(explorer) for explorer in explorers} == {hex}
                self.lost.update(explorers)
                self.protected.difference_update(explorers)
            case told.TileSunk(_, hex, terrain):
                assert self.tiles.pop(hex) == terrain
            case told.TileKept(seat):
                self.held[seat] += 1
            case told.TilePlayed(seat):
                self.held[seat] -= 1
            case told.CreatureAppeared(creature, hex):
                self.creatures[creature, hex] += 1
            case told.CreatureMoved(creature, origin, target):
                self.creatures[creature, origin] -= 1
                self.creatures[creature, target] += 1
            case told.CreatureRemoved(creature, hex):
                self.creatures[creature, hex] -= 1
            case told.Paired(explorer):
                self.protected.add(explorer)
            case told.Parted(explorer):
                self.protected.remove(explorer)
            case told.TurnBegan(_, turn):
                self.turn = turn
            case told.Resigned(seat):
                self.resigned.add(seat)
            case told.GameEnded(result):
                self.result = result

    def _leave(self, explorer, hex):
        assert self.explorers.pop(explorer) == hex
        self.ships.get(hex, set()).discard(explorer)
