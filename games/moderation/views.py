"""Reporting and blocking, and reading what admins have done at one's table."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ObjectDoesNotExist
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.views import signed_in_user
from games.blocks import services as blocks
from games.core.pages import is_htmx, personal_page, visit_or_404
from games.core.refusals import Refused
from games.moderation import reports
from games.moderation.forms import ReportForm
from games.moderation.models import TOLD_TO_PLAYERS

REPORTS_A_PAGE = 20


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def report(request: HttpRequest) -> HttpResponse:
    user, about = signed_in_user(request), _subject_or_404(request)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            reports.file(user, about, form.cleaned_data["text"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Thank you. The answer will appear on this page."))
            return redirect("games:reports")
    context = {
        "form": form,
        "about": about,
        "most_waiting": reports.MAX_UNANSWERED,
        "most_a_day": reports.FILED.most,
    }
    return render(request, "moderation/new.html", context)


def _subject_or_404(request: HttpRequest) -> reports.Subject:
    kind = next((kind for kind in ("line", "game", "user") if kind in request.GET), "")
    try:
        return reports.subject(signed_in_user(request), kind, int(request.GET.get(kind, "")))
    except (ValueError, ObjectDoesNotExist):
        raise Http404 from None


@personal_page
def mine(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    sent = user.reports.select_related("game", "person").order_by("-pk")
    context = {
        "reports": Paginator(sent, REPORTS_A_PAGE).get_page(request.GET.get("page")),
        "blocks": user.blocks.select_related("blocked").order_by("blocked__name_key"),
        "most_blocks": blocks.MAX_BLOCKS,
    }
    return render(request, "moderation/mine.html", context)


@personal_page
def interventions(request: HttpRequest, game_id: int) -> HttpResponse:
    """A reason may speak of the players, so a spectator gets none."""
    visit = visit_or_404(request, game_id)
    if not visit.is_seated:
        raise Http404
    entries = visit.game.audit_entries.filter(deed__in=TOLD_TO_PLAYERS).select_related("admin")
    template = "entries" if is_htmx(request) else "interventions"
    return render(
        request,
        f"moderation/{template}.html",
        {"game": visit.game, "entries": entries.order_by("pk")},
    )
