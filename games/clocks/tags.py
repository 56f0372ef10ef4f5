from typing import Any

from django import template

from games.clocks.status import ClockStatus

register = template.Library()


@register.simple_tag(takes_context=True)
def clock_status(context: dict[str, Any]) -> ClockStatus:
    return ClockStatus.of(context["visit"], context["request"].user.pk)
