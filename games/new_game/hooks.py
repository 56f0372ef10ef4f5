from games.core import subscriptions
from games.core.subscriptions import Section
from games.new_game.models import LastTable

subscriptions.exported["last_table"] = Section(LastTable, "user", "game")
