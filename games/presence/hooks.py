from games.core import subscriptions
from games.core.subscriptions import Section
from games.presence.models import Sighting

subscriptions.exported["around"] = Section(Sighting, "user", "is_program lookout__until")
