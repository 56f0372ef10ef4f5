"""From whose point of view a replay is seen, and all that they are shown of each row."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from games.core.snapshots import Entry, Snapshot
from games.engine.hexes import Hex
from games.engine.pieces import Seat
from games.engine.state import View


class Sight(NamedTuple):
    view: View
    hands: Mapping[Seat, Sequence[str]]
    """The backs of the hand tiles that can be seen."""
    backs: Mapping[Hex, str]


class Viewpoint(NamedTuple):
    seat: Seat | None = None
    is_face_up: bool = False

    @property
    def word(self) -> str:
        """As the `seat` of a link spells it."""
        return "all" if self.is_face_up else str(self.seat or 0)

    def sight(self, snapshot: Snapshot) -> Sight:
        # What a seat could still place at each step would give away every value that it placed.
        view = replace(snapshot.view(self.seat), legal=(), reserve={})
        if not self.is_face_up:
            hands = {self.seat: [tile.back for tile in view.hand]} if self.seat else {}
            return Sight(view, hands, {})
        truth = snapshot.rules.describe(snapshot.state)
        return Sight(
            replace(view, known_values=truth.values),
            {int(seat): backs for seat, backs in truth.hands.items()},
            snapshot.state.backs,
        )

    def entry(self, snapshot: Snapshot) -> Entry:
        """What the snapshot's own row brought about."""
        if not snapshot.recent:
            return Entry(0, None, ())
        entry = snapshot.recent[-1]
        return entry if self.is_face_up else entry.seen_by(self.seat)


PUBLIC = Viewpoint()
FACE_UP = Viewpoint(is_face_up=True)
