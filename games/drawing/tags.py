"""The game's art in templates. `{% sprite %}` goes once in any page that uses the others."""

from django import template

from games.drawing import symbols
from games.wording.explorers import explorer_name

register = template.Library()

register.simple_tag(symbols.sprite, name="sprite")
register.simple_tag(symbols.draw_icon, name="icon")
register.simple_tag(symbols.draw_icon, name="pawn")
register.simple_tag(symbols.draw_dice, name="dice")
register.filter(explorer_name)
