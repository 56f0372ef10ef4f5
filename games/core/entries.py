"""What one row of the log brought about, and how much of that each seat may know."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.core.cast import Piece
from games.engine import events as told
from games.engine.course import Course
from games.engine.effects import Repels
from games.engine.events import Event
from games.engine.pieces import Seat, owner


class Entry(Struct, frozen=True):
    seq: int
    seat: Seat | None
    events: tuple[Event, ...]
    actor: str = ""
    """Known only to its own seat, or the others would learn of its standing orders."""
    subjects: tuple[Piece | None, ...] = ()
    """For each event, the ship or creature that it is about."""
    defenceless: tuple[tuple[Seat, str], ...] = ()
    """Seats that held a defence but were not asked, and what attacked. Each is its secret."""
    is_kind_absent: bool = False
    """Its roll named a creature of which the board has none."""

    def seen_by(self, viewer: Seat | None) -> "Entry":
        return Entry(
            self.seq,
            self.seat,
            tuple([event.seen_by(viewer) for event in self.events]),
            self.actor if viewer is not None and viewer == self.seat else "",
            self.subjects,
            self.defenceless and tuple(pair for pair in self.defenceless if pair[0] == viewer),
            self.is_kind_absent,
        )

    @property
    def is_note(self) -> bool:
        return bool(self.events) and type(self.events[0]) is told.Noted


def defenceless_in(events: Sequence[Event], before: Course) -> tuple[tuple[Seat, str], ...]:
    return tuple(dict.fromkeys(_defenceless(events, before)))


def _defenceless(events: Sequence[Event], before: Course) -> Iterator[tuple[Seat, str]]:
    for event in events:
        if not isinstance(event, told.Lost | told.ShipSunk):
            continue
        was_offered = any(type(e) is told.Allowed and e.creature == event.cause for e in events)
        victims = event.explorers if isinstance(event, told.Lost) else event.crew
        # Nothing repels a serpent, which a holder of any defence may not know.
        wanted = {
            back
            for back, effect in before.state.box.effects.items()
            if isinstance(effect, Repels) and event.cause in (effect.creature, "serpent")
        }
        for seat in (owner(victim, before.state.players) for victim in victims):
            holds = any(tile.back in wanted for tile in before.view(seat).hand)
            if holds and (not was_offered or seat == before.state.active):
                yield seat, event.cause


def is_kind_absent(events: Sequence[Event], after: Course) -> bool:
    roll = after.state.roll
    if roll is None or not any(type(event) is told.Rolled for event in events):
        return False
    return all(creature.kind != roll.creature for creature in after.state.creatures)
