"""Log lines, for people or for machines, with whatever looks like a secret taken out."""

import json
import logging
import re
from datetime import UTC, datetime

HIDDEN = "[hidden]"
# By shape and not by route, so that a mistyped link, or one in a traceback, is covered too.
SECRETS = re.compile(
    r"""
      (?<=://)[^\s/@]+(?=@)                    # a password in a URL
    | (?<=[\w/]\?)[^\s"']+                     # a query string
    | (?<=/)[\w:%~=-]{20,}+(?!\.py)            # a token in a path
    | \batl_[\w-]+                             # an API token
    | \b[0-9a-f]{64}\b                         # a game's secret
    | (?<![\w.+-])[\w.+-]++@[\w-]+\.[\w.-]+    # a mail address
    | (?<=DETAIL:\ \ ).+                       # the row that PostgreSQL refused
    """,
    re.VERBOSE,
)
FIELDS = ("method", "route", "status_code", "milliseconds", "user")


def redact(text: str) -> str:
    return SECRETS.sub(HIDDEN, text)


class TextFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": redact(record.getMessage()),
        }
        line |= {name: getattr(record, name) for name in FIELDS if hasattr(record, name)}
        if record.exc_info:
            line["traceback"] = redact(self.formatException(record.exc_info))
        return json.dumps(line, default=str)
