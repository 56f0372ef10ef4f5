from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse

from games.inbox.counts import Counts, counts_of
from games.inbox.views import MOST_ON_AN_ICON

register = template.Library()


@register.simple_tag(takes_context=True)
def inbox_counts(context: dict[str, Any]) -> Counts | None:
    """The page for a server error has no request, and that for a bad request may have no user."""
    if isinstance(counted := context.get("inbox"), Counts):
        return counted  # The view had need of them too.
    user = getattr(context.get("request"), "user", None)
    return counts_of(user) if user and user.is_authenticated else None


@register.simple_tag
def tab_icon(counts: Counts | None) -> str:
    if not counts or not counts.waiting:
        return static("favicon.svg")
    return reverse("games:waiting_icon", args=[min(len(counts.waiting), MOST_ON_AN_ICON)])


@register.filter
def besides(game_ids: list[int | None], game_id: int) -> list[int | None]:
    return [other for other in game_ids if other != game_id]
