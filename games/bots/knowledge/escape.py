from math import pow

from games.bots.knowledge.base import Knowledge, Odds
from games.engine.state import Table


class EscapeKnowledge(Knowledge):
    odds = Odds(
        sail=0.92,
        swim=0.81,
        walk=0.75,
        land=0.9,
        berth=0.72,
        linger=1,
        rescue=0,
        malice=0.45,
        foresight=0.15,
        dread=0.35,
        ambush=0.3,
        tipping=0.5,
        guarding=1,
        high_ground=-0.05,
        shelter=0.1,
    )
    lands_after_swimming = True

    def escorted(self, chance: float) -> float:
        return pow(chance, 0.5) * self.odds.land

    def mean_value(self, table: Table) -> float:
        return 1

    def lasts(self, table: Table, sinkings: int) -> float:
        if "short_game" not in table.options:
            return 1
        # Whirlpools may take up to half of what is left before its turn comes.
        return min(1, max(0, 2 - 2 * sinkings / max(1, len(table.tiles))))
