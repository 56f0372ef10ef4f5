"""How a socket is written to: at once, at any size, and not for ever if nobody reads."""

from struct import pack

from daphne.server import reactor
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from atlantis_site import metrics

WHOLE_TEXT, WHOLE_BINARY = 0x81, 0x82


class SocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    backlog = 0
    """Bytes queued since the client last caught up."""

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        """autobahn's own would hold our messages, such as a whole board, to the clients' limit."""
        if self.state == self.STATE_OPEN:
            self.write(_header(WHOLE_BINARY if isBinary else WHOLE_TEXT, len(payload)) + payload)

    def write(self, data: bytes) -> None:
        """Twisted would first wait a turn of the loop to be told that it may write."""
        transport = self.transport
        if transport.connected and transport not in reactor.getWriters():
            self.backlog = 0
            sent = transport.writeSomeData(data)
            # A failure comes back as a value. Twisted meets it again, and closes the connection.
            data = data[sent:] if isinstance(sent, int) else data
        elif self.backlog > settings.SOCKET_MAX_BACKLOG:
            metrics.SOCKETS_REFUSED.labels("backlog").inc()
            self.dropConnection(abort=True)
            return
        if data:
            self.backlog += len(data)
            transport.write(data)


def _header(kind: int, length: int) -> bytes:
    """RFC 6455, section 5.2. A server masks nothing, and daphne agrees to no extension."""
    if length < 126:
        return pack("!BB", kind, length)
    if length < 2**16:
        return pack("!BBH", kind, 126, length)
    return pack("!BBQ", kind, 127, length)
