from django import template

from games.matchmaking import news, pool

register = template.Library()

register.simple_tag(pool.search_of)
register.simple_tag(pool.demand)
register.simple_tag(news.game_in_words)
