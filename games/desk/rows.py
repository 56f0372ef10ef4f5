"""The lists of stored actions and seats."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.core.models import Action, Seat
from games.core.models.game import OVER
from games.desk.read_only import ReadOnlyAdmin


@admin.register(Action)
class ActionAdmin(ReadOnlyAdmin):
    """Rows as they are stored, and so only of games that are over. Any game has a timeline."""

    list_display = ["seq", "game", "seat", "actor", "notation", "created"]
    list_select_related = ["game"]
    fields = ["game", "seq", "seat", "actor", "notation", "outcome", "created", "hash"]
    lookups = frozenset(["game"])
    ordering = ["-game_id", "-seq"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Action]:
        return Action.objects.filter(game__status__in=OVER)


@admin.register(Seat)
class SeatAdmin(ReadOnlyAdmin):
    list_display = ["id", "game", "number", "user", "bot"]
    list_select_related = ["game", "user"]
    fields = ["game", "number", "user", "bot", "seed", "joined"]
    search_fields = ["user__username"]
    search_help_text = _("A player’s whole name.")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Seat], search_term: str
    ) -> tuple[QuerySet[Seat], bool]:
        if search_term.strip():
            queryset = queryset.filter(user__in=User.objects.named(search_term))
        return queryset, False
