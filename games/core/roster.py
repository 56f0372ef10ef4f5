"""Who held each seat of a game at each row of its log."""

from collections.abc import Iterable
from typing import NamedTuple

from games.core.models import FormerSitter, Game, Seat


class Stay(NamedTuple):
    seat: int
    name: str
    user_id: int | None
    is_bot: bool
    """Not so for a person who has a bot standing in."""
    until: int | None = None
    """Its last row. None for whoever has the seat now."""


class Roster(NamedTuple):
    """Its names are in the language that was active when it was made."""

    stays: tuple[Stay, ...]
    """The latest first."""

    @classmethod
    def of(cls, seats: Iterable[Seat], former: Iterable[FormerSitter] = ()) -> "Roster":
        numbers, stays = {}, []
        for seat in seats:
            if seat.number:
                numbers[seat.pk] = seat.number
                stays.append(Stay(seat.number, seat.name, seat.user_id, _is_bot(seat)))
        dated = (sitter for sitter in former if sitter.until is not None)
        for sitter in sorted(dated, key=lambda sitter: -(sitter.until or 0)):
            number = numbers[sitter.seat_id]
            stays.append(Stay(number, sitter.name, sitter.user_id, _is_bot(sitter), sitter.until))
        return cls(tuple(stays))

    @classmethod
    def of_game(cls, game: Game) -> "Roster":
        return cls.of(game.seats.select_related("user"), former_sitters(game))

    def at(self, seq: int | None = None) -> dict[int, Stay]:
        """By seat, as that row was written. Without a row, as they sit now."""
        return {
            stay.seat: stay
            for stay in self.stays
            if stay.until is None or (seq is not None and seq <= stay.until)
        }

    def names(self, seq: int | None = None) -> dict[int, str]:
        return {seat: stay.name for seat, stay in self.at(seq).items()}


def former_sitters(game: Game) -> tuple[FormerSitter, ...]:
    """In the order in which they left."""
    # Every heartbeat of a board asks, and few games have any, so this query is kept plain.
    stays = FormerSitter.objects.filter(seat__game=game).prefetch_related("user", "seat")
    return tuple(sorted(stays, key=lambda stay: (stay.until is not None, stay.until or 0, stay.pk)))


def _is_bot(sitter: Seat | FormerSitter) -> bool:
    return bool(sitter.bot) and not sitter.user_id
