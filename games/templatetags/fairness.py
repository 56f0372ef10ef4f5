"""The commitments that a page shows for games that its buttons would make."""

from django import template

from games.services.lobby import rematches, tickets

register = template.Library()

register.simple_tag(tickets.issue, name="promise")
register.simple_tag(rematches.commitment_for, name="rematch_commitment")
