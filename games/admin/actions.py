from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.read_only import ReadOnlyAdmin
from games.models import Action
from games.models.game import OVER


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
