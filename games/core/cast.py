"""Which ship and which creature is which, and the marks that a game has left on its board.

The rules need none of this, so the engine keeps none. It follows from public events alone.
"""

from collections.abc import Iterable, Mapping
from string import digits

from msgspec import Struct
from msgspec.structs import replace

from games.engine import events as told
from games.engine.events import Event
from games.engine.hexes import Hex
from games.engine.pieces import Explorer
from games.engine.state import Table

Piece = str
"""An explorer, or a kind and its order of appearing, such as ``ship7``."""


def kind_of(piece: Piece) -> str:
    """An explorer's kind is its colour."""
    return piece.rstrip(digits)


class Cast(Struct, frozen=True):
    pieces: Mapping[Piece, Hex]
    """The ships and creatures, the last to have moved last."""
    appeared: int
    losses: tuple[tuple[Explorer, Hex], ...] = ()
    volcano: Hex | None = None
    before: "Cast | None" = None
    """What an undo would go back to."""

    @classmethod
    def of(cls, table: Table) -> "Cast":
        """For a position without a past."""
        found = [*(("ship", hex) for hex in sorted(table.ships)), *sorted(table.creatures)]
        return cls({f"{kind}{n}": hex for n, (kind, hex) in enumerate(found, 1)}, len(found))

    def after(
        self, events: Iterable[Event], *, can_be_undone: bool
    ) -> tuple["Cast", tuple[Piece | None, ...]]:
        """The cast after one action, and the ship or creature that each of its events is about."""
        cast, subjects = self, []
        for event in events:
            if isinstance(event, told.Undone):
                assert self.before is not None
                return self.before, (None,)
            cast, subject = cast._after(event)
            subjects.append(subject)
        return replace(cast, before=self if can_be_undone else None), tuple(subjects)

    def _after(self, event: Event) -> tuple["Cast", Piece | None]:
        match event:
            case told.Launched(hex=hex) | told.ShipAppeared(hex):
                return self._add("ship", hex)
            case told.CreatureAppeared(kind, hex):
                return self._add(kind, hex)
            case told.Sailed(origin, target):
                return self._move("ship", origin, target)
            case told.CreatureMoved(kind, origin, target):
                return self._move(kind, origin, target)
            case told.ShipSunk(hex):
                return self._move("ship", hex, None)
            case told.CreatureRemoved(kind, hex):
                return self._move(kind, hex, None)
            case told.Lost(explorers, hex, cause) if cause != "end":
                return replace(self, losses=(*self.losses, *((e, hex) for e in explorers))), None
            case told.TileTurned(hex, "volcano"):
                return replace(self, volcano=hex), None
        return self, None

    def _add(self, kind: str, hex: Hex) -> tuple["Cast", Piece]:
        piece = f"{kind}{self.appeared + 1}"
        return replace(self, pieces={**self.pieces, piece: hex}, appeared=self.appeared + 1), piece

    def _move(self, kind: str, origin: Hex, target: Hex | None) -> tuple["Cast", Piece]:
        # Of several, the last to arrive, so that a creature that is steered past another goes on.
        there = (one for one, hex in reversed(list(self.pieces.items())) if hex == origin)
        piece = next(one for one in there if kind_of(one) == kind)
        pieces = dict(self.pieces)
        del pieces[piece]
        if target:
            pieces[piece] = target
        return replace(self, pieces=pieces), piece
