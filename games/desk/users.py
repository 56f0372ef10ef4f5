"""The admin of accounts, with the one rule for it that depends on games."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.admin import UserAdmin
from accounts.models import User
from accounts.views import signed_in_user
from games.moderation import authority

IS_PLAYING = _(
    "%(name)s has a seat in a running game. Only an admin who may look at a game’s secrets can "
    "edit their account or make them a reset link."
)

admin.site.unregister(User)


@admin.register(User)
class PlayerAdmin(UserAdmin):
    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and (
            obj is None or authority.may_control(signed_in_user(request), obj)
        )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *arguments: Any, **options: Any
    ) -> HttpResponse:
        user = context["original"]
        if user and super().has_change_permission(request, user):
            _is_allowed_or_told(request, user)
        return super().render_change_form(request, context, *arguments, **options)

    @admin.action(description=_("Make a password reset link"), permissions=["change"])
    def make_reset_links(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        allowed = [user.pk for user in queryset if _is_allowed_or_told(request, user)]
        super().make_reset_links(request, queryset.filter(pk__in=allowed))


def _is_allowed_or_told(request: HttpRequest, user: User) -> bool:
    if not (is_allowed := authority.may_control(signed_in_user(request), user)):
        messages.warning(request, IS_PLAYING % {"name": user})
    return is_allowed
