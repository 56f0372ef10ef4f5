from games.core import subscriptions
from games.one_device import services

subscriptions.rows_appended.append(services.play_plans)
