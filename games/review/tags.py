"""The review's place on the replay."""

from typing import Any

from django import template

from games.history.access import ReplayAccess
from games.review.report import context_of

register = template.Library()


@register.inclusion_tag("review/section.html", takes_context=True)
def review_section(context: template.RequestContext, access: ReplayAccess) -> dict[str, Any]:
    return context_of(context.request, access)


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"
