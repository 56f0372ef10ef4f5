"""The limit on a request's body."""

from daphne.http_protocol import WebRequest
from daphne.server import reactor
from django.conf import settings
from django.template.loader import render_to_string

from games.api import problems

LINGER_SECONDS = 5


class BodyLimitRequest(WebRequest):  # type: ignore[misc]
    """Refuses a body by its stated length, or as soon as its chunks come to too much."""

    received = 0
    is_refused = False

    def gotLength(self, length: int | None) -> None:
        if (length or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.is_refused:
            return
        if self.received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.refuse()
        else:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if not self.is_refused:
            super().requestReceived(*request_line)

    def refuse(self) -> None:
        self.is_refused = True
        self.requestHeaders.removeHeader(b"Expect")
        if self.channel._path.startswith(b"/api/"):
            kind, body = "application/json", problems.for_status(413)
        else:
            kind, body = "text/html; charset=utf-8", render_to_string("413.html").encode()
        head = (
            "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        # A browser reads no answer until it has sent everything, so let the rest fall for a while.
        self.channel.dataReceived = lambda data: None
        reactor.callLater(LINGER_SECONDS, self.transport.abortConnection)
