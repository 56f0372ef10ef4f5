"""A web process says every few seconds that it is there. See games/clocks/downtime.py."""

import threading
import time

from django.db import Error, close_old_connections

from atlantis_site.monitoring.failures import RecentFailure
from games.clocks import downtime


def start() -> None:
    """On a thread, since a server other than `serve` lends its event loop only to requests."""
    threading.Thread(target=_beat, name="heartbeat", daemon=True).start()


def _beat() -> None:
    failure = RecentFailure("The database does not answer, so no clock runs")
    while True:
        try:
            downtime.note_serving()
        except Error as error:
            failure.note(error)
        finally:
            close_old_connections()
        time.sleep(downtime.BEAT_SECONDS)
