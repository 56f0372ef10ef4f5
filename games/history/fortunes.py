"""Each seat's treasure saved, at risk and lost, turn by turn, and the points where it turned."""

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


class TurningPoint(NamedTuple):
    seq: int
    turn: int
    kind: str
    """rescue, loss or lead."""
    seat: Seat
    amount: int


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

    def turning_points(self) -> list[TurningPoint]:
        """The greatest rescue and loss in one turn, and where the leader went ahead to stay."""
        # The end takes all who are left, which would dwarf every loss that was played for.
        played = self.by_turn[:-1] if self.tables[-1].result else self.by_turn
        found = (
            self._greatest("rescue", "saved", self.by_turn),
            self._greatest("loss", "lost", played),
            self._lead(),
        )
        return sorted(point for point in found if point)

    def _at(self, seq: int) -> dict[Seat, Fortune]:
        table = self.tables[seq]

        def worth(explorers: Iterable[Explorer]) -> Counter[Seat]:
            sums: Counter[Seat] = Counter()
            for explorer in explorers:
                sums[owner(explorer, table.players)] += self._values.get(explorer, 1)
            return sums

        saved, at_risk, lost = worth(table.safe), worth(table.explorers), worth(table.lost)
        return {seat: Fortune(saved[seat], at_risk[seat], lost[seat]) for seat in table.seats}

    def _greatest(self, kind: str, fate: str, turns: Sequence[Reckoning]) -> TurningPoint | None:
        best = None
        for before, after in pairwise(turns):
            for seat, fortune in after.fortunes.items():
                amount = getattr(fortune, fate) - getattr(before.fortunes[seat], fate)
                if amount > (best.amount if best else 0):
                    best = TurningPoint(
                        self._when(after, seat, fate), after.turn, kind, seat, amount
                    )
        return best

    def _lead(self) -> TurningPoint | None:
        point = None
        for reckoning in self.by_turn:
            saved = Counter({seat: fortune.saved for seat, fortune in reckoning.fortunes.items()})
            (seat, most), (_second, next_most) = saved.most_common(2)
            if most == next_most:
                point = None
            elif point is None or point.seat != seat:
                seq = self._when(reckoning, seat, "saved")
                point = TurningPoint(seq, reckoning.turn, "lead", seat, most)
        return point

    def _when(self, reckoning: Reckoning, seat: Seat, fate: str) -> int:
        """The row that brought this figure to where the turn left it."""
        seq, figure = reckoning.seq, getattr(reckoning.fortunes[seat], fate)
        while seq and getattr(self._at(seq - 1)[seat], fate) == figure:
            seq -= 1
        return seq
