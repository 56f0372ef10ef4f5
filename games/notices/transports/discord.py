import json
import re
from http import HTTPStatus
from urllib.parse import parse_qsl, urlencode, urlsplit

from games.notices.models import Destination
from games.notices.transports import contact, outgoing
from games.notices.transports.message import Message

SUPPRESS_EMBEDS = 1 << 2
# Discord bars an address that keeps using a deleted webhook, or a token that was reset.
GONE = (*outgoing.GONE, HTTPStatus.UNAUTHORIZED)


def send(destination: Destination, message: Message) -> None:
    text = re.sub(r"[\\*_~`|<>\[\]()#:-]", r"\\\g<0>", message.for_a_channel)
    body = {
        "content": f"{text}\n{message.link}".strip(),
        "allowed_mentions": {"parse": []},
        "flags": SUPPRESS_EMBEDS,
    }
    headers = {"Content-Type": "application/json", "User-Agent": f"DiscordBot ({contact.url()}, 1)"}
    outgoing.post(_waiting(destination.url), json.dumps(body).encode(), headers, GONE)


def _waiting(url: str) -> str:
    """Unless it is told to wait, Discord answers before it knows whether the message was saved."""
    parts = urlsplit(url)
    query = {**dict(parse_qsl(parts.query)), "wait": "true"}
    return parts._replace(query=urlencode(query)).geturl()
