"""A real SMTP server on loopback, which keeps what it is sent."""

import queue
import re
import socket
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller


class PostOffice:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.letters = queue.Queue()
        self.is_refusing = False
        self.controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost"
        )

    async def handle_DATA(self, server, session, envelope):
        if self.is_refusing:
            return "451 Try again later"
        self.letters.put(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def next_letter(self):
        return self.letters.get(timeout=10)


def link_in(letter):
    return re.search(r"^http\S+", letter.get_content(), re.MULTILINE)[0]
