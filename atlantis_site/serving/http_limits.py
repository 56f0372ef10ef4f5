"""The limits on a request, and an answer wherever Twisted would give none or a bare 400."""

from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import reactor
from django.conf import settings
from twisted.web.http import HTTPChannel

from atlantis_site.bad_requests import faults
from atlantis_site.bad_requests.faults import Fault

LINGER_SECONDS = 5


class Channel(HTTPChannel):  # type: ignore[misc]
    """One connection. It reads each request's line and headers, and does all the refusing."""

    address: bytes | None = None
    """Of the request that is being read."""
    is_refused = False

    def dataReceived(self, data: bytes) -> None:
        if not self.is_refused:
            super().dataReceived(data)

    def lineReceived(self, line: bytes) -> None:
        if self.is_refused:
            return
        if self.address is None and line:
            self.address = _address_in(line)
        if len(self.address or b"") > settings.MAX_ADDRESS_SIZE:
            self.refuse(faults.ADDRESS_TOO_LONG)
        else:
            super().lineReceived(line)

    def lineLengthExceeded(self, line: bytes) -> None:
        if self.address is None:
            self.address = _address_in(line)
            self.refuse(faults.ADDRESS_TOO_LONG)
        else:
            self.refuse(faults.HEADERS_TOO_LARGE)

    def headerReceived(self, line: bytes) -> bool:
        try:
            return bool(super().headerReceived(line))
        except ValueError:  # A length with more digits than Python will read.
            self.refuse(faults.BODY_TOO_LARGE)
            return False

    def requestDone(self, request: Any) -> None:
        self.address = None
        super().requestDone(request)

    def _respondToBadRequestAndDisconnect(self) -> None:
        is_too_much = (
            self._receivedHeaderSize > self.totalHeadersSize
            or self._receivedHeaderCount > self.maxHeaders
        )
        self.refuse(faults.HEADERS_TOO_LARGE if is_too_much else faults.MALFORMED)

    def refuse(self, fault: Fault) -> None:
        if self.is_refused:
            return
        self.is_refused = True
        answer = fault.answer((self.address or b"").decode("latin-1"))
        answer["Connection"], answer["Content-Length"] = "close", len(answer.content)
        status = f"HTTP/1.1 {answer.status_code} {answer.reason_phrase}\r\n"
        self.transport.write(status.encode() + answer.serialize())
        # A browser reads no answer until it has sent everything, so let the rest fall for a while.
        reactor.callLater(LINGER_SECONDS, self.transport.abortConnection)


class Request(WebRequest):  # type: ignore[misc]
    """Refuses a body by its stated length, or as soon as its chunks come to too much."""

    received = 0

    def __init__(self, *args: Any) -> None:
        # Django reads the form. Twisted would read it too, and hang up on a broken one.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        # With this, any visitor could tell daphne that the site lives under another path.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        if (length or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.requestHeaders.removeHeader(b"Expect")
            self.channel.refuse(faults.BODY_TOO_LARGE)
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.channel.refuse(faults.BODY_TOO_LARGE)
        elif not self.channel.is_refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if not self.channel.is_refused:
            super().requestReceived(*request_line)

    def basic_error(self, status: int, *words: Any) -> None:
        if status == faults.MALFORMED.status:
            self.channel.refuse(faults.MALFORMED)
        else:
            super().basic_error(status, *words)


def _address_in(request_line: bytes) -> bytes:
    return request_line.partition(b" ")[2].partition(b" ")[0]
