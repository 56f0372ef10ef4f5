from django import template

from accounts.models import User
from games.models.invitations import Invitation
from games.services.lobby import invitations
from games.wording.rulesets import WORDING

register = template.Library()

SHOWN = 10


@register.simple_tag
def invitations_for(user: User) -> list[tuple[Invitation, object]]:
    """Each with the words for its ruleset."""
    return [(each, WORDING[each.game.ruleset]) for each in invitations.waiting_for(user)[:SHOWN]]


@register.simple_tag
def invitations_from(game_id: int) -> list[Invitation]:
    return list(invitations.sent_from(game_id))
