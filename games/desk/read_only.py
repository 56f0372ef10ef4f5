"""What every list and form of this app's admin shares: nothing is changed, and nothing probed."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from games.search.services import MAX_DIGITS

MAX_LISTED = 1000


class ReadOnly:
    """Games change only through services, which append to the log."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class CappedPaginator(Paginator[Any]):
    """Stops counting, so that a list costs the same however many rows match."""

    most = MAX_LISTED

    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.values("pk")[: self.most].count()


class FixedOrderList(ChangeList):
    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        """Django obeys ?o= even for a column that is not sortable, and no index would serve it."""
        return list(self.model_admin.get_ordering(request))


class ReadOnlyAdmin(ReadOnly, admin.ModelAdmin[Any]):
    lookups: frozenset[str] = frozenset()
    actions = None
    ordering = ["-id"]
    sortable_by = ()
    paginator = CappedPaginator
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would allow ?secret__startswith=…, which spells a secret out letter by letter."""
        # A database cannot compare with a NUL, nor with a number longer than any key.
        return lookup in self.lookups and "\0" not in value and len(value) <= MAX_DIGITS

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return FixedOrderList

    def check_may_view(self, request: HttpRequest) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied
