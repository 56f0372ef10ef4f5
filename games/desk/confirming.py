"""The pages on which an admin confirms the use of a power."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.views import signed_in_user
from games.chat.models import ChatLine
from games.core.models import Game
from games.core.refusals import Refused
from games.desk.forms import ExtendForm, ReasonForm, ReplaceForm, TableForm
from games.desk.pages import page
from games.engine.errors import EngineError
from games.moderation import authority, interventions, powers, recusal
from games.moderation.models import Deed
from games.search.services import MAX_DIGITS
from games.suspensions import outlook
from games.tournaments import oversight
from games.tournaments.models import Tournament
from games.wording.errors import say


class Power(NamedTuple):
    use: Callable[..., None]
    label: StrOrPromise
    effect: StrOrPromise


POWERS = {
    Deed.PAUSE: Power(
        interventions.pause,
        _("Pause"),
        _("Nobody can move, and the clocks stand still. Only an admin can end this pause."),
    ),
    Deed.RESUME: Power(
        interventions.resume,
        _("Resume"),
        _("Play and the clocks go on, unless an admin’s pause lies over the players’ own."),
    ),
    Deed.EXTEND: Power(interventions.extend, _("Extend a clock"), _("One seat gets more time.")),
    Deed.REPLACE: Power(
        interventions.replace,
        _("Replace a player"),
        _("The newcomer takes over the seat’s pieces and tiles at once."),
    ),
    Deed.VOID: Power(
        interventions.void,
        _("Void the game"),
        _("It ends with no result, and comes out of the ratings. This cannot be undone."),
    ),
    Deed.REVEAL: Power(
        interventions.reveal,
        _("Look at the secrets"),
        _("You see values, tiles and standing orders for half an hour. The players are told."),
    ),
    Deed.CANCEL: Power(
        oversight.cancel,
        _("Cancel the tournament"),
        _("No more rounds are played, and games that have started go on. This cannot be undone."),
    ),
    Deed.HIDE: Power(
        powers.hide,
        _("Hide the line"),
        _("Players no longer see it, and its author is told. This cannot be undone."),
    ),
    Deed.SUSPEND: Power(
        powers.suspend,
        _("Suspend the account"),
        _(
            "They are signed out everywhere, and cannot sign in or use the API. "
            "They leave their lobbies, and a bot stands in wherever other people would wait."
        ),
    ),
    Deed.REINSTATE: Power(
        powers.reinstate,
        _("Reinstate the account"),
        _("They can sign in again, and take back any seat that a bot has kept for them."),
    ),
}
SUBJECT_READS = _("The person concerned will read it, so do not say who reported them.")
TABLE_FORMS: dict[str, type[TableForm]] = {
    Deed.PAUSE: TableForm,
    Deed.RESUME: TableForm,
    Deed.EXTEND: ExtendForm,
    Deed.REPLACE: ReplaceForm,
    Deed.VOID: TableForm,
    Deed.REVEAL: TableForm,
}


def on_game(request: HttpRequest, game_id: int, deed: str) -> HttpResponse:
    if deed not in TABLE_FORMS:
        raise Http404
    admin, game = _holder(request, Deed(deed)), get_object_or_404(Game, pk=game_id)
    back = "admin:games_game_timeline" if deed == Deed.REVEAL else "admin:games_game_change"
    form = TABLE_FORMS[deed](posted(request), game)
    return _confirm(request, Deed(deed), game, form, reverse(back, args=[game.pk]), admin, game)


def on_tournament(request: HttpRequest, tournament_id: int) -> HttpResponse:
    admin = _holder(request, Deed.CANCEL)
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    back = reverse("admin:games_tournament_change", args=[tournament.pk])
    form = ReasonForm(posted(request), _("All who can see the tournament can read it."))
    return _confirm(request, Deed.CANCEL, tournament, form, back, admin, None)


def on_line(request: HttpRequest, line_id: int) -> HttpResponse:
    admin, line = _holder(request, Deed.HIDE), get_object_or_404(ChatLine, pk=line_id)
    back = reverse("admin:games_game_timeline", args=[line.game_id], query={"show": "chat"})
    form = ReasonForm(posted(request), SUBJECT_READS)
    back = _report_behind(request, admin) or back
    return _confirm(request, Deed.HIDE, line, form, back, admin, line.game)


def on_account(request: HttpRequest, user_id: int, deed: Deed) -> HttpResponse:
    admin, person = _holder(request, deed), get_object_or_404(User, pk=user_id)
    back = reverse("admin:games_auditentry_changelist", query={"person": person.pk})
    form, back = ReasonForm(posted(request), SUBJECT_READS), _report_behind(request, admin) or back
    is_shown = deed == Deed.SUSPEND and admin.has_perm("games.view_game")
    fates = outlook.outlook_for(person) if is_shown else None
    return _confirm(request, deed, person, form, back, admin, None, outlook=fates)


def _report_behind(request: HttpRequest, admin: User) -> str | None:
    """The page of the report from which the admin came, since it still wants an answer."""
    key = request.GET.get("report", "")
    if not key.isdecimal() or len(key) > MAX_DIGITS:
        return None
    report = recusal.reports_for(admin).filter(pk=int(key)).first()
    return reverse("admin:games_report_change", args=[report.pk]) if report else None


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def partiality(admin: User, game: Game | None) -> str:
    """Why this admin must leave the matter to another, if they must."""
    try:
        authority.check_impartial(admin, game)
    except Refused as refusal:
        return str(refusal)
    return ""


def attempt(form: forms.Form, use: Callable[..., None], admin: User, target: object) -> bool:
    """Whether it was done. If not, the form says why."""
    try:
        if form.is_valid():
            use(admin, target, **form.cleaned_data)
            return True
    except Refused as refusal:
        form.add_error(None, str(refusal))
    except EngineError as refusal:
        form.add_error(None, say(refusal))
    return False


def _holder(request: HttpRequest, deed: Deed) -> User:
    if not authority.may(admin := signed_in_user(request), deed):
        raise PermissionDenied
    return admin


def _confirm(
    request: HttpRequest,
    deed: Deed,
    target: object,
    form: forms.Form,
    back: str,
    admin: User,
    game: Game | None,
    **context: Any,
) -> HttpResponse:
    power, refusal = POWERS[deed], partiality(admin, game)
    if not refusal and attempt(form, power.use, admin, target):
        messages.success(request, _("You %(deed)s.") % {"deed": deed.label})
        return redirect(back)
    context |= {"effect": power.effect, "form": form, "back": back, "refusal": refusal}
    status = 403 if refusal else 200
    return page(request, "confirm", status, title=power.label, subtitle=str(target), **context)
