"""Ways to narrow the list of games."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.views import signed_in_user
from games.core.models import Action, Game, Status
from games.core.timekeeping import STALLED_AFTER
from games.moderation import recusal
from games.search import services as search
from games.wording.rulesets import WORDING


def stalled(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(status=Status.RUNNING, updated__lt=timezone.now() - STALLED_AFTER)


class ByRuleset(admin.SimpleListFilter):
    title = _("game")
    parameter_name = "ruleset"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, str(wording.title)) for name, wording in WORDING.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if self.value() and self.value() not in WORDING:
            raise IncorrectLookupParameters
        return queryset.filter(ruleset=self.value()) if self.value() else queryset


class ByPlayer(admin.SimpleListFilter):
    """For links to one person's games, which a search would mix with their namesakes'."""

    title = _("player")
    parameter_name = "player"

    def people(self) -> QuerySet[User]:
        key = self.value() or ""
        if not key.isdecimal() or len(key) > search.MAX_DIGITS:
            return User.objects.none()
        return User.objects.filter(pk=int(key))

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(user.pk), user.username) for user in self.people()]

    def has_output(self) -> bool:
        return self.value() is not None

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        if not self.lookup_choices:
            raise IncorrectLookupParameters
        return search.played_by(queryset, self.people())


class ByTrouble(admin.SimpleListFilter):
    title = _("trouble")
    parameter_name = "trouble"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [
            ("stalled", _("Stalled")),
            ("reported", _("Reported, unanswered")),
            ("ever-reported", _("Ever reported")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        reports = recusal.reports_for(signed_in_user(request))
        match self.value():
            case "stalled":
                return stalled(queryset)
            case "reported":
                return queryset.filter(pk__in=reports.filter(answered=None).values("game"))
            case "ever-reported":
                return queryset.filter(pk__in=reports.values("game"))
        return queryset


class ByDate(admin.ListFilter):
    """Games with a row of their log from one day until another, in the admin's time zone."""

    title = _("days played")
    template = "desk/date_filter.html"
    bounds = {"from": time.min, "until": time.max}

    def __init__(self, request: HttpRequest, params: dict[str, Any], *arguments: Any) -> None:
        super().__init__(request, params, *arguments)
        self.days = {name: params.pop(name)[-1] for name in self.bounds if name in params}

    def has_output(self) -> bool:
        return True

    def expected_parameters(self) -> list[str | None]:
        return list(self.bounds)

    def choices(self, changelist: ChangeList) -> Iterator[Any]:
        """The list's other parameters, for the form to keep."""
        return (pair for pair in changelist.params.items() if pair[0] not in self.bounds)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> QuerySet[Game]:
        period = {name: _moment(day, self.bounds[name]) for name, day in self.days.items() if day}
        if not period:
            return queryset
        # The game's own times rule out most games before any log is read.
        rows = Action.objects.filter(game=OuterRef("pk"))
        if first := period.get("from"):
            queryset, rows = queryset.filter(updated__gte=first), rows.filter(created__gte=first)
        if last := period.get("until"):
            queryset, rows = queryset.filter(created__lte=last), rows.filter(created__lte=last)
        return queryset.filter(Exists(rows))


def _moment(day: str, hour: time) -> datetime:
    try:
        local = timezone.make_aware(datetime.combine(date.fromisoformat(day), hour))
        return local.astimezone(UTC)
    except (ValueError, OverflowError):
        raise IncorrectLookupParameters from None
