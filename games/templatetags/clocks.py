from typing import Any

from django import template

from games.views.clock_faces import Dial

register = template.Library()


@register.simple_tag(takes_context=True)
def read_dial(context: dict[str, Any]) -> Dial:
    return Dial.of(context["visit"], context["request"].user.pk)
