"""The commitment that a page shows for the game that its button would make."""

from django import template

from games.play_now import tickets

register = template.Library()

register.simple_tag(tickets.issue, name="promise")
