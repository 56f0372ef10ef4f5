from games.core import subscriptions
from games.core.subscriptions import Section
from games.inbox import waits
from games.inbox.wording import worders
from games.lobby import changes
from games.matchmaking import alerts, news
from games.matchmaking.models import Search, TableAlert
from games.notices.topics import TOPICS

changes.made_public.append(alerts.table_opened)
subscriptions.exported |= {
    "search_for_a_game": Section(
        Search, "user", "ruleset pace size is_rated takes_bots allows_bot_accounts created ends"
    ),
    "table_alert": Section(TableAlert, "user", "ruleset pace ends"),
}

waits.finders.append(news.waits_on)
worders.update(dict.fromkeys(news.Kind, news.words_of))
TOPICS.update(news.TOPICS)
