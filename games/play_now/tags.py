"""What a page shows beside a button that would make a game: its commitment, and how hard it is."""

from typing import Any

from django import template

from games.play_now import difficulty, tickets

register = template.Library()

register.simple_tag(tickets.issue, name="promise")


@register.inclusion_tag("play_now/difficulty.html", takes_context=True)
def difficulty_field(context: template.RequestContext) -> dict[str, Any]:
    return {"levels": difficulty.NAMES.items(), "chosen": difficulty.of(context.request.user)}
