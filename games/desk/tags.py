from django import template

from accounts.models import User
from games.moderation import recusal

register = template.Library()

register.filter(recusal.has_colleague)


@register.simple_tag
def reports_waiting(admin: User) -> int:
    return recusal.reports_for(admin).filter(answered=None).count()
