import json
import re

from games.models.notices import Destination
from games.notices import outgoing
from games.notices.message import Message

SUPPRESS_EMBEDS = 1 << 2


def send(destination: Destination, message: Message) -> None:
    text = re.sub(r"[\\*_~`|<>\[\]()#:-]", r"\\\g<0>", message.for_a_channel)
    body = {
        "content": f"{text}\n{message.link}",
        "allowed_mentions": {"parse": []},
        "flags": SUPPRESS_EMBEDS,
    }
    outgoing.post(destination.url, json.dumps(body).encode(), {"Content-Type": "application/json"})
