from django import template

from accounts.models import User
from games.invitations import rematches
from games.invitations import services as invitations
from games.invitations.models import Invitation
from games.wording.rulesets import WORDING

register = template.Library()

SHOWN = 10

register.simple_tag(rematches.commitment_for, name="rematch_commitment")


@register.simple_tag
def invitations_for(user: User) -> list[tuple[Invitation, object]]:
    """Each with the words for its ruleset."""
    return [(each, WORDING[each.game.ruleset]) for each in invitations.waiting_for(user)[:SHOWN]]


@register.simple_tag
def invitations_from(game_id: int) -> list[Invitation]:
    return list(invitations.sent_from(game_id))
