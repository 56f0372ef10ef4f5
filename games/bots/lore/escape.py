from games.bots.lore.base import Lore, Odds
from games.engine.rulesets.escape import box
from games.engine.state import Table


class EscapeLore(Lore):
    odds = Odds(
        sail=0.88,
        swim=0.78,
        walk=0.85,
        land=0.9,
        berth=0.7,
        rescue=0.03,
        malice=0.45,
        foresight=0.3,
    )
    terrains = box.TERRAINS
    tiles = box.TILES
    rolls = box.DICE
    landings = box.BOARD.landings
    eaters = ("shark", "monster")
    wreckers = ("monster",)
    tippers = ("octopus",)
    guards = ("dolphin",)
    deadly_backs = ("shark", "monster", "whirlpool")
    whirlpools_take_land = True
    lands_after_swimming = True

    def mean_value(self, table: Table) -> float:
        return 1

    def lasts(self, table: Table, sinkings: int) -> float:
        if "short_game" not in table.options:
            return 1
        # Whirlpools may take up to half of what is left before its turn comes.
        return min(1, max(0, 2 - 2 * sinkings / max(1, len(table.tiles))))
