"""The lists of stored actions and seats."""

from contextlib import suppress

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.models import Action, FormerSitter, Seat
from games.core.models.game import OVER
from games.desk import sitters
from games.desk.read_only import ReadOnlyAdmin
from games.engine.actions import Note
from games.engine.errors import BadNotation
from games.engine.notation import parse


@admin.register(Action)
class ActionAdmin(ReadOnlyAdmin):
    """Rows as they are stored, and so only of games that are over. Any game has a timeline."""

    list_display = ["seq", "game", "seat", "holder", "actor", "notation", "created"]
    list_select_related = ["game"]
    fields = ["game", "seq", "seat", "holder", "actor", "notation", "outcome", "created", "hash"]
    lookups = frozenset(["game"])
    ordering = ["-game_id", "-seq"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        rows = Action.objects.filter(game__status__in=OVER)
        return rows.prefetch_related(*sitters.prefetches("game__"))

    @admin.display(description=_("player at the time"))
    def holder(self, row: Action) -> str | None:
        return sitters.roster(row.game).names(row.seq).get(row.seat or _seat_noted(row))


def _seat_noted(row: Action) -> int:
    """A time-out, say, is written in nobody's name. It is still about one seat."""
    with suppress(BadNotation):
        if isinstance(note := parse(row.notation), Note):
            return note.seat or 0
    return 0


@admin.register(Seat)
class SeatAdmin(ReadOnlyAdmin):
    list_display = ["id", "game", "number", "user", "bot", "history"]
    list_select_related = ["game", "user"]
    fields = ["game", "number", "user", "bot", "history", "seed", "joined"]
    search_fields = ["user__username"]
    search_help_text = _("Part of the name of anybody who ever had the seat.")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return Seat.objects.prefetch_related("former_sitters__user")

    @admin.display(description=_("history"))
    def history(self, seat: Seat) -> str | None:
        return sitters.in_words(seat) if seat.former_sitters.all() else None

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Seat], search_term: str
    ) -> tuple[QuerySet[Seat], bool]:
        if search_term.strip():
            people = User.objects.partly_named(search_term)
            now = Seat.objects.filter(user__in=people).order_by().values("pk")
            once = FormerSitter.objects.filter(user__in=people).values("seat")
            queryset = queryset.filter(pk__in=now.union(once, all=True))
        return queryset, False
