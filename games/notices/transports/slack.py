import json
from html import escape

from games.notices.models import Destination
from games.notices.transports import outgoing
from games.notices.transports.message import Message


def send(destination: Destination, message: Message) -> None:
    # Slack's mentions and links are in angle brackets. Its other markup can be turned off.
    text = escape(message.for_a_channel, quote=False)
    body = {
        "text": f"{text}\n<{message.link}>" if message.link else text,
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
    }
    outgoing.post(destination.url, json.dumps(body).encode(), {"Content-Type": "application/json"})
