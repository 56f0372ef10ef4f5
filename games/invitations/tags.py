from django import template
from django.db.models import Prefetch

from accounts.models import User
from games.core import game_lists
from games.invitations import rematches
from games.invitations import services as invitations
from games.invitations.models import Invitation
from games.lobby import terms
from games.lobby.cards import Card, card_of

register = template.Library()

SHOWN = 10

register.simple_tag(rematches.prospect_of, name="rematch_prospect")
register.simple_tag(terms.fingerprint, name="terms_fingerprint")


@register.simple_tag
def invitations_for(user: User) -> list[tuple[Invitation, Card]]:
    waiting = invitations.waiting_for(user).select_related("by")
    with_tables = waiting.prefetch_related(Prefetch("game", game_lists.with_seats()))
    return [(each, card_of(each.game, user.pk)) for each in with_tables[:SHOWN]]


@register.simple_tag
def invitations_from(game_id: int) -> list[Invitation]:
    return list(invitations.sent_from(game_id))
