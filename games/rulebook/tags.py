"""Figures and badges for the rules pages."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.rulebook import figures
from games.rulebook.book import Rulebook

register = template.Library()

register.simple_tag(figures.opening_board, name="opening_board")


@register.inclusion_tag("rulebook/parts/example.html")
def example(book: Rulebook, name: str) -> dict[str, object]:
    return {"name": name, "figure": figures.figure(book, name)}


@register.filter
def with_option(book: Rulebook, option: str) -> Rulebook:
    return book.with_options([option])


@register.simple_tag
def ruling() -> SafeString:
    return format_html('<span class="badge">{}</span>', gettext("Ruling"))


@register.simple_tag
def reconstructed() -> SafeString:
    return format_html('<span class="badge warning">{}</span>', gettext("Reconstructed"))


@register.simple_tag
def one_source() -> SafeString:
    return format_html('<span class="badge warning">{}</span>', gettext("One source"))
