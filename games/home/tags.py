from typing import Any

from django import template

register = template.Library()


@register.simple_tag(takes_context=True)
def page_address(context: dict[str, Any], key: str, number: int) -> str:
    """One list turns its page and is scrolled to. The others stay at theirs."""
    query = context["request"].GET.copy()
    query[key] = number
    return f"?{query.urlencode()}#list-{key}"
