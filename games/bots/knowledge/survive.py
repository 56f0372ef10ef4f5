from math import pow

from games.bots.knowledge.base import Knowledge, Odds
from games.engine.rulesets.survive.box import SurviveBox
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
        guarding=0.5,
        high_ground=0.06,
        shelter=0,
    )
    lands_after_swimming = False
    box: SurviveBox

    def escorted(self, chance: float) -> float:
        """Less than in Escape: a dolphin makes a swimmer no quicker, and time runs out."""
        return pow(chance, 0.85)

    def mean_value(self, table: Table) -> float:
        values = self.box.values[table.players]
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
