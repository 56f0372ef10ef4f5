from accounts import bots
from games.core import subscriptions
from games.core.subscriptions import Section
from games.inbox import waits
from games.inbox.wording import worders
from games.notices.topics import TOPICS
from games.tournaments import departures, entries, news, tables, wording
from games.tournaments.models import Entrant, Tournament, TournamentEvent

subscriptions.log_settled.append(tables.take_result)
subscriptions.substitute_arriving.append(tables.vet_substitute)
subscriptions.games_naming.append(departures.games_naming)
subscriptions.person_leaving.append(departures.take_name_off)
subscriptions.account_erasing.append(departures.erase)
subscriptions.exported |= {
    "tournament_entries": Section(
        Entrant, "user", "tournament tournament__name part is_checked_in joined"
    ),
    "tournaments_organised": Section(
        Tournament, "organiser", "id name status table round_count starts created ended"
    ),
    "tournament_rulings": Section(
        TournamentEvent, "tournament__organiser", "tournament kind details reason created"
    ),
}

bots.objections.append(entries.entered_as_a_person)
waits.finders.append(news.waits_on)
worders.update(dict.fromkeys(wording.HEADLINES, wording.words_of))
TOPICS.update(news.TOPICS)
