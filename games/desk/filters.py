"""Ways to narrow the list of games. An index serves each."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.views import signed_in_user
from games.core.models import Game, Seat, Status
from games.core.timekeeping import STALLED_AFTER
from games.desk.read_only import MAX_DIGITS
from games.moderation import recusal
from games.wording.rulesets import WORDING


def search(games: QuerySet[Game], term: str) -> QuerySet[Game]:
    """Whole names only, since part of one could be found only by reading every row."""
    ids = Game.objects.filter(name=term).values("pk")
    ids = ids.union(
        Seat.objects.filter(user__in=User.objects.named(term)).order_by().values("game")
    )
    if (number := term.removeprefix("#")).isdecimal() and len(number) <= MAX_DIGITS:
        ids = ids.union(Game.objects.filter(pk=int(number)).values("pk"))
    return games.filter(pk__in=ids)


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
    """From one day until another, both included, in the admin's time zone."""

    title = _("date created")
    template = "desk/date_filter.html"
    bounds = {"from": ("created__gte", time.min), "until": ("created__lte", time.max)}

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
        for name, (lookup, hour) in self.bounds.items():
            if day := self.days.get(name):
                queryset = queryset.filter(**{lookup: _moment(day, hour)})
        return queryset


def _moment(day: str, hour: time) -> datetime:
    try:
        local = timezone.make_aware(datetime.combine(date.fromisoformat(day), hour))
        return local.astimezone(UTC)
    except (ValueError, OverflowError):
        raise IncorrectLookupParameters from None
