from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.admin.read_only import ReadOnly, ReadOnlyAdmin
from games.models import Game, Seat


class SeatInline(ReadOnly, admin.TabularInline[Seat, Game]):
    model = Seat
    fields = ["number", "user", "bot", "seed", "joined"]


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ["id", "name", "ruleset", "status", "size", "turn", "updated"]
    list_display_links = ["id", "name"]
    list_filter = ["status", "ruleset"]
    lookups = frozenset(["status__exact", "ruleset"])
    search_fields = ["name"]
    inlines = [SeatInline]
    fieldsets = [
        (None, {"fields": ["name", "ruleset", "rules_version", "options", "is_public", "host"]}),
        (_("Progress"), {"fields": ["status", "turn", "to_act", "resigned", "result", "log"]}),
        (_("Times"), {"fields": ["created", "started", "updated"]}),
        (_("The draw"), {"fields": ["commitment", "published_secret"]}),
    ]

    @admin.display(description=_("log"))
    def log(self, game: Game) -> str:
        url = reverse("admin:games_action_changelist", query={"game": game.pk})
        return format_html('<a href="{}">{}</a>', url, _("Every action"))
