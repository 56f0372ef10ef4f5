from django import template
from django.core.paginator import Page, Paginator
from django.db.models import Prefetch

from accounts.models import User
from games.core import game_lists
from games.core.models import Game
from games.invitations import people, rematches
from games.invitations import services as invitations
from games.invitations.models import Invitation
from games.lobby import terms
from games.lobby.cards import Card, card_of

register = template.Library()

A_PAGE = 10
SUGGESTED = 6

register.simple_tag(rematches.prospect_of, name="rematch_prospect")
register.simple_tag(terms.fingerprint, name="terms_fingerprint")


@register.simple_tag
def invitations_for(user: User, number: str) -> "Page[Invitation]":
    waiting = invitations.waiting_for(user).select_related("by")
    with_tables = waiting.prefetch_related(Prefetch("game", game_lists.with_seats()))
    return Paginator(with_tables, A_PAGE).get_page(number)


@register.filter
def table_of(invitation: Invitation) -> Card:
    return card_of(invitation.game, invitation.user_id)


@register.simple_tag
def suggested_for(user: User, game: Game) -> list[User]:
    return people.played_with(user, SUGGESTED, game)


@register.simple_tag
def invitations_from(game_id: int) -> list[Invitation]:
    return list(invitations.sent_from(game_id))
