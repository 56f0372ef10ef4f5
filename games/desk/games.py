from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from accounts.views import signed_in_user
from games.core.models import Game
from games.desk import confirming, export, filters, sitters
from games.desk.pages import page
from games.desk.read_only import ReadOnlyAdmin
from games.desk.status import status
from games.desk.timeline import timeline
from games.history import verifying
from games.moderation import authority, interventions, reveals
from games.search import services as search

PARTS = {
    "": _("Everything"),
    "losses": _("Losses"),
    "chat": _("Chat"),
    "note": _("Clocks and admins"),
    "notice": _("Notices"),
}


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ["id", "name", "players", "ruleset", "status", "turn", "created", "updated"]
    list_display_links = ["id", "name"]
    list_filter = [filters.ByPlayer, filters.ByTrouble, "status", filters.ByRuleset, filters.ByDate]
    lookups = frozenset(["status__exact", "ruleset", "player", "trouble", "from", "until"])
    ordering = ["-created", "-id"]
    search_fields = ["name"]
    search_help_text = _("A game’s number, or part of its name or of any past or present player’s.")
    view_on_site = False
    fieldsets = [
        (None, {"fields": ["ruleset", "rules_version", "options", "pace", "host"]}),
        (_("Table"), {"fields": ["is_public", "is_rated", "is_imported", "is_shared"]}),
        (
            _("Progress"),
            {"fields": ["status", "is_paused", "turn", "to_act", "resigned", "result"]},
        ),
        (_("Times"), {"fields": ["created", "started", "updated"]}),
        (_("The draw"), {"fields": ["commitment", "published_secret"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.prefetch_related(*sitters.prefetches())

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        term = search_term.strip()
        return search.matching(queryset, term) if term else queryset, False

    @admin.display(description=_("players"))
    def players(self, game: Game) -> str:
        return ", ".join(map(sitters.with_predecessors, game.seats.all()))

    @admin.display(description=_("Commitment"))
    def commitment(self, game: Game) -> str:
        return game.commitment

    @admin.display(description=_("Secret"))
    def published_secret(self, game: Game) -> str:
        return game.published_secret or self.get_empty_value_display()

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("export/", guard(self.export_view), name="games_game_export"),
            path("status/", guard(self.status_view), name="games_game_status"),
            path("<int:game_id>/timeline/", guard(self.timeline_view), name="games_game_timeline"),
            path(
                "<int:game_id>/do/<slug:deed>/", guard(confirming.on_game), name="games_game_power"
            ),
            *super().get_urls(),
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *arguments: Any, **options: Any
    ) -> HttpResponse:
        game = context["original"]
        context |= _toolbar(request, game) | {"title": game.name, "subtitle": None}
        return super().render_change_form(request, context, *arguments, **options)

    def timeline_view(self, request: HttpRequest, game_id: int) -> HttpResponse:
        self.check_may_view(request)
        game = get_object_or_404(self.get_queryset(request), pk=game_id)
        part = request.GET.get("show", "")
        with_secrets = game.is_over or reveals.may_see_secrets(request.user, game)
        fault = verifying.first_fault(game)
        moments = [
            moment
            for moment in timeline(game, fault, with_secrets=with_secrets)
            if part in ("", moment.kind) or (part == "losses" and moment.is_loss)
        ]
        context: dict[str, Any] = {
            "moments": moments,
            "with_secrets": with_secrets,
            "parts": PARTS,
            "part": part,
        }
        context |= _toolbar(request, game) | {"fault": fault}
        return page(request, "timeline", title=_("Timeline"), subtitle=game.name, **context)

    def export_view(self, request: HttpRequest) -> HttpResponseBase:
        self.check_may_view(request)
        try:
            return export.as_csv(self.get_changelist_instance(request).queryset)
        except IncorrectLookupParameters:
            return HttpResponseBadRequest(_("No such filter."), content_type="text/plain")

    def status_view(self, request: HttpRequest) -> HttpResponse:
        self.check_may_view(request)
        return page(request, "status", title=_("Status"), **status())


def _toolbar(request: HttpRequest, game: Game) -> dict[str, Any]:
    user = signed_in_user(request)
    refusal = confirming.partiality(user, game)
    open_deeds = [] if refusal else interventions.deeds_open(game)
    deeds = [deed for deed in open_deeds if authority.may(user, deed)]
    return {
        "game": game,
        "seats": [(seat, sitters.history(seat)) for seat in game.seats.all()],
        "refusal": refusal,
        "powers": {deed.value: confirming.POWERS[deed].label for deed in deeds},
    }
