"""Who has held each seat of a game, and for which rows of its log."""

from typing import Any, NamedTuple

from django.db.models import Prefetch
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core.models import FormerSitter, Game, Seat
from games.core.models.former_sitter import Departure
from games.core.roster import Roster

_DEPARTURES = {
    Departure.OWN_LINK.value: gettext_lazy("gave the seat to a substitute"),
    Departure.ABSENCE.value: gettext_lazy("was replaced while away"),
    Departure.ADMIN.value: gettext_lazy("was replaced by an admin"),
    Departure.DELETED.value: gettext_lazy("account deleted"),
}


class Spell(NamedTuple):
    name: str
    user_id: int | None
    first: int | None
    """Rows of the log. None where no record says."""
    last: int | None
    is_current: bool = False
    departure: str = ""

    @property
    def rows(self) -> str:
        if self.first is None:
            return _("at a time that was not recorded")
        if not self.is_current:
            return _("rows {first} to {last}").format(first=self.first, last=self.last)
        return _("from row {first}").format(first=self.first)


def prefetches(way_to_game: str = "") -> list[Prefetch[Any]]:
    """What the rest of this module reads, so that a list costs a fixed number of queries."""
    former = FormerSitter.objects.select_related("user")
    return [
        Prefetch(f"{way_to_game}seats", Seat.objects.select_related("user")),
        Prefetch(f"{way_to_game}seats__former_sitters", former),
    ]


def roster(game: Game) -> Roster:
    seats = game.seats.all()
    return Roster.of(seats, [sitter for seat in seats for sitter in seat.former_sitters.all()])


def history(seat: Seat) -> list[Spell]:
    """The earliest first, and the present holder last."""
    spells, first = [], 0
    for sitter in sorted(seat.former_sitters.all(), key=lambda one: (one.until or 0, one.pk)):
        departure = str(_DEPARTURES.get(sitter.why, ""))
        began = None if sitter.until is None else first
        spells.append(Spell(sitter.name, sitter.user_id, began, sitter.until, departure=departure))
        if sitter.until is not None:
            first = sitter.until + 1
    return [*spells, Spell(seat.name, seat.user_id, first, None, is_current=True)]


def with_predecessors(seat: Seat) -> str:
    *earlier, _now = history(seat)
    if not earlier:
        return seat.name
    names = ", ".join(dict.fromkeys(spell.name for spell in earlier))
    return _("{name} (earlier: {names})").format(name=seat.name, names=names)


def in_words(seat: Seat) -> str:
    return "; ".join(f"{spell.name} ({spell.rows})" for spell in history(seat))
