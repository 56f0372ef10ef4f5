"""Each seat's treasure saved, at risk and lost, turn by turn."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.pieces import Explorer, Seat, owner
from games.engine.state import Table, View


class Fortune(NamedTuple):
    saved: int
    at_risk: int
    lost: int


class Reckoning(NamedTuple):
    """The table as one turn left it. Turn 0 is the set-up."""

    turn: int
    seq: int
    fortunes: Mapping[Seat, Fortune]


class Fortunes:
    """`tables` is indexed by seq, and only what lies open on each is read."""

    def __init__(self, tables: Sequence[Table], last: View) -> None:
        self.tables = tables
        placed = {*last.explorers, *last.safe, *last.lost}
        self.counts_treasure = bool(placed) and placed <= last.known_values.keys()
        """Unless every value is known, each explorer counts as one."""
        self._values = last.known_values if self.counts_treasure else {}
        ends = {
            before.turn: seq
            for seq, (before, after) in enumerate(pairwise(tables), start=1)
            if after.turn != before.turn or seq == len(tables) - 1
        }
        self.by_turn = [Reckoning(turn, seq, self._at(seq)) for turn, seq in ends.items()]

    def _at(self, seq: int) -> dict[Seat, Fortune]:
        table = self.tables[seq]

        def worth(explorers: Iterable[Explorer]) -> Counter[Seat]:
            sums: Counter[Seat] = Counter()
            for explorer in explorers:
                sums[owner(explorer, table.players)] += self._values.get(explorer, 1)
            return sums

        saved, at_risk, lost = worth(table.safe), worth(table.explorers), worth(table.lost)
        return {seat: Fortune(saved[seat], at_risk[seat], lost[seat]) for seat in table.seats}
