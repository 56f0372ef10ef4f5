from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.admin.read_only import ReadOnlyAdmin
from games.models import Seat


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
