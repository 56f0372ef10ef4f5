from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.views import signed_in_user
from games.desk import confirming
from games.desk.forms import AnswerForm
from games.desk.pages import page
from games.desk.read_only import ReadOnlyAdmin
from games.moderation import powers, recusal
from games.moderation.models import Report


class ByState(admin.SimpleListFilter):
    title = _("state")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("waiting", _("Waiting")), ("answered", _("Answered"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        if not self.value():
            return queryset
        return queryset.filter(answered__isnull=self.value() == "waiting")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "topic", "game", "person", "reporter", "created", "answered"]
    list_select_related = ["game", "person", "reporter"]
    list_filter = [ByState, "topic"]
    lookups = frozenset(["state", "topic__exact", "game", "person"])

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return recusal.reports_for(signed_in_user(request))

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """The queue is first come, first served."""
        return ["id"] if request.GET.get("state") == "waiting" else ["-id"]

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        self.check_may_view(request)
        if not (report := self.get_object(request, object_id)):
            raise Http404
        user, form = signed_in_user(request), AnswerForm(confirming.posted(request))
        if confirming.attempt(form, powers.answer, user, report):
            messages.success(request, _("Your answer is in the reporter’s inbox."))
            return redirect(reverse("admin:games_report_changelist", query={"state": "waiting"}))
        return page(request, "report", title=str(report), report=report, form=form)
