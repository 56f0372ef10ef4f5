"""A frame takes a page from one row of the log to a later one. static/board/frame.js reads it.

Its first element holds its data, as JSON. Drawings, lines of the log and htmx partials follow.
"""

from html import escape
from typing import Any

import msgspec
from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise

from games.drawing.figures import Change

Facts = dict[str, Any]


def draw_header(
    seq: int, since: int | None, board: Change, facts: Facts | None = None, **data: Any
) -> SafeString:
    """A frame fits only a page that is at row `since`, which is the row before unless it says.

    One that is since no row is whole, and fits any page.
    """
    start = " data-whole" if since is None else "" if since == seq - 1 else f' data-from="{since}"'
    data |= {"places": {name: at.packed() for name, at in board.places.items()}, "gone": board.gone}
    data = {name: value for name, value in data.items() if value} | dict(facts or {})
    # It holds only the engine's own words and numbers, and so nothing to escape.
    text = msgspec.json.encode(data).decode() if data else ""
    return SafeString(f'<i id="seq" data-seq="{seq}"{start}>{text}</i>')


def draw_frame(seq: int, since: int | None, board: Change, parts: str = "", **data: Any) -> str:
    header = draw_header(seq, since, board, **data)
    return "".join([header, board.drawings and f"<svg>{board.drawings}</svg>", parts])


def draw_banner(banner: StrOrPromise | None) -> str:
    """Even an empty one makes its frame the answer to a move."""
    return "" if banner is None else f'<p id="banner">{escape(str(banner))}</p>'
