from games.bots.knowledge.base import Knowledge, Odds
from games.engine.rulesets.survive import box
from games.engine.state import Table


class SurviveKnowledge(Knowledge):
    odds = Odds(
        sail=0.81,
        swim=0.67,
        walk=0.8,
        land=0.91,
        berth=0.72,
        linger=0.8,
        rescue=0.03,
        malice=0.4,
        foresight=0.75,
        dread=0.8,
        ambush=0.6,
        tipping=0.65,
        high_ground=0.06,
        shelter=0,
    )
    terrains = box.TERRAINS
    tiles = box.TILES
    rolls = box.DIE
    landings = box.BOARD.landings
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
