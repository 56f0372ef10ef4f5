from games.bots.lore.base import Lore, Odds
from games.engine.rulesets.survive import box
from games.engine.state import Table


class SurviveLore(Lore):
    odds = Odds(
        sail=0.88,
        swim=0.76,
        walk=0.85,
        land=0.9,
        berth=0.7,
        rescue=0.08,
        malice=0.55,
        foresight=0.3,
    )
    terrains = box.TERRAINS
    tiles = box.TILES
    rolls = box.DIE
    landings = box.BOARD.landings
    cancels = box.CANCELS
    eaters = ("shark", "serpent")
    wreckers = ("serpent",)
    tippers = ("whale",)
    deadly_backs = ("shark", "whirlpool", "volcano")
    whirlpools_take_land = False
    lands_after_swimming = False

    def mean_value(self, table: Table) -> float:
        values = box.values_of_a_colour(table.players, table.options)
        return sum(values) / len(values)

    def lasts(self, table: Table, sinkings: int) -> float:
        if "until_last_explorer" in table.options:
            return 1
        left = max(0, len(table.tiles) - sinkings)
        if "until_last_tile" in table.options:
            return min(1, left)
        # Mountains sink last, and any one of them may be the volcano.
        mountains = list(table.tiles.values()).count("mountain")
        return min(1, left / mountains) if mountains else 1

    def summoned_by(self, back: str) -> str | None:
        return box.SUMMONS.get(back)
