from typing import Any

from daphne.ws_protocol import WebSocketProtocol


class IncomingLimitProtocol(WebSocketProtocol):  # type: ignore[misc]
    """daphne's limit on a message's size would also refuse our own, such as a whole board."""

    maxMessagePayloadSize: int

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:
        limit, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = limit
