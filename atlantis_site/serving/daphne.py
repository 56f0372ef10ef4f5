"""What must be done inside daphne, since it buffers whole requests and messages on our behalf."""

from typing import Any

from daphne.server import Server

from atlantis_site.serving.http_limits import Channel, Request
from atlantis_site.serving.socket_limits import SocketProtocol


def install(server: Server) -> None:
    server.ws_factory.protocol = SocketProtocol
    server.http_factory.protocol = Channel
    build = server.http_factory.buildProtocol

    def build_limited(address: object) -> Any:
        protocol = build(address)
        protocol.requestFactory = Request
        return protocol

    server.http_factory.buildProtocol = build_limited
