from django.contrib import admin

from games.admin.read_only import ReadOnlyAdmin
from games.models import Seat


@admin.register(Seat)
class SeatAdmin(ReadOnlyAdmin):
    list_display = ["id", "game", "number", "user", "bot"]
    list_select_related = ["game", "user"]
    fields = ["game", "number", "user", "bot", "seed", "joined"]
    search_fields = ["user__username"]
    ordering = ["-id"]
