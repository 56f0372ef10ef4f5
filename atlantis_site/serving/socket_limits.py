"""How a socket is written to: at any size, but not for ever if nobody reads."""

from typing import Any

from daphne.server import reactor
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from atlantis_site.monitoring import metrics


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    maxMessagePayloadSize: int
    backlog = 0
    """Bytes queued since the client last caught up."""

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:
        """daphne's limit on a message's size would also refuse our own, such as a whole board."""
        if self.state != self.STATE_OPEN:
            return
        limit, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = limit

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        # Twisted lists a connection as a writer for as long as it has something left to send.
        if self.transport not in reactor.getWriters():
            self.backlog = 0
        if self.backlog > settings.SOCKET_MAX_BACKLOG:
            metrics.SOCKETS_REFUSED.labels("backlog").inc()
            self.dropConnection(abort=True)
        else:
            self.backlog += len(data)
            self.transport.write(data)
