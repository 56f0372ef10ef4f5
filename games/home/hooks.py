from games.core import subscriptions
from games.home import glimpses

subscriptions.log_settled.append(glimpses.keep_current)
