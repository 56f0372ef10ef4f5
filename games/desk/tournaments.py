from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from accounts.views import signed_in_user
from games.desk import confirming
from games.desk.pages import page
from games.desk.read_only import ReadOnlyAdmin
from games.moderation import authority
from games.moderation.models import Deed
from games.tournaments import access
from games.tournaments.models import Tournament
from games.tournaments.page import Page
from games.tournaments.sheet import sheet_of


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    """For whoever may see games. It shows neither a tournament's link nor its seed."""

    list_display = ["name", "status", "organiser", "players", "round", "is_public", "created"]
    list_filter = ["status"]
    search_fields = ["name", "organiser__username"]
    search_help_text = _("Part of the name of a tournament or of its organiser.")
    lookups = frozenset(["status__exact", "organiser"])

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.view_game")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return access.listed()

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(confirming.on_tournament)
        cancel = path("<int:tournament_id>/cancel/", view, name="games_tournament_cancel")
        return [cancel, *super().get_urls()]

    @admin.display(description=_("players"))
    def players(self, tournament: Any) -> int:
        return int(tournament.players)

    @admin.display(description=_("round"))
    def round(self, tournament: Any) -> str:
        return f"{tournament.current_round or 0} / {tournament.round_count + tournament.has_final}"

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        self.check_may_view(request)
        if not (tournament := self.get_object(request, object_id)):
            raise Http404
        sheet = sheet_of(tournament)
        rounds = [
            (one, [(table, sheet.names(table.entrants)) for table in sheet.tables[one.number]])
            for one in reversed(sheet.rounds)
        ]
        shown = {"tournament": tournament, "sheet": sheet, "shown": Page(sheet, None)}
        shown["may_cancel"] = authority.may(signed_in_user(request), Deed.CANCEL)
        return page(request, "tournament", title=tournament.name, rounds=rounds, **shown)
