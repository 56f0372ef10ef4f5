"""A web process says every few seconds that it is there. See games/services/clocks/downtime.py."""

import threading
import time

from django.db import Error, close_old_connections

from atlantis_site.outages import Outage
from games.services.clocks import downtime


def start() -> None:
    """On a thread, since a server other than `serve` lends its event loop only to requests."""
    threading.Thread(target=_beat, name="heartbeat", daemon=True).start()


def _beat() -> None:
    outage = Outage("The database does not answer, so no clock runs")
    while True:
        try:
            downtime.note_serving()
        except Error as error:
            outage.note(error)
        finally:
            close_old_connections()
        time.sleep(downtime.BEAT_SECONDS)
