from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path

from accounts.views import signed_in_user
from games.desk import confirming
from games.desk.read_only import ReadOnlyAdmin
from games.moderation import recusal
from games.moderation.models import AuditEntry, Deed


@admin.register(AuditEntry)
class AuditAdmin(ReadOnlyAdmin):
    list_display = ["created", "admin_name", "deed", "game", "person", "detail", "reason"]
    list_select_related = ["game", "person"]
    list_filter = ["deed"]
    lookups = frozenset(["deed__exact", "game", "person"])
    fields = ["created", "admin_name", "admin", "deed", "game", "person", "detail", "reason"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuditEntry]:
        return recusal.audit_trail_for(signed_in_user(request))

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        on_accounts = [
            path(
                f"{deed}/<int:user_id>/",
                guard(confirming.on_account),
                {"deed": deed},
                name=f"games_auditentry_{deed}",
            )
            for deed in (Deed.SUSPEND, Deed.REINSTATE)
        ]
        hide = path("hide/<int:line_id>/", guard(confirming.on_line), name="games_auditentry_hide")
        return [*on_accounts, hide, *super().get_urls()]
