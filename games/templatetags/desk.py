from django import template

from games.models.reports import Report

register = template.Library()


@register.simple_tag
def reports_waiting() -> int:
    return Report.objects.filter(answered=None).count()
