"""A list of games as CSV. It holds only what any list shows, and so no secret."""

import csv
import io
import re
import unicodedata
from collections.abc import AsyncIterator, Iterable
from datetime import datetime

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from games.core.models import Game
from games.desk import sitters

BATCH = 500
COLUMNS = [
    *("id", "name", "ruleset", "status", "players", "scores", "winners"),
    *("turn", "rated", "created", "started", "updated", "seat_history"),
]
# A spreadsheet that splits on something other than our commas takes no notice of our quotes, so a
# cell can begin after any separator. It may then drop the spaces and quotes before a sign.
FORMULA_START = re.compile(r"""(?:^|(?<=[,;|\t\r\n]))(?=[\s"]*[=+@-])""")


def as_csv(games: QuerySet[Game]) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _chunks(games.order_by("-created", "-id")),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="games.csv"'},
    )


async def _chunks(games: QuerySet[Game]) -> AsyncIterator[str]:
    """Asynchronous, or Django would gather it all first. No cursor stays open between batches."""
    # Without the byte order mark, Excel guesses at the encoding.
    yield "\ufeff" + _lines([COLUMNS])
    rest = games
    while batch := [game async for game in rest[:BATCH]]:
        yield _lines(map(_cells, batch))
        last = batch[-1]
        rest = games.filter(created__lte=last.created).exclude(
            created=last.created, pk__gte=last.pk
        )


def _cells(game: Game) -> list[object]:
    result = game.result or {}
    return [
        *(game.pk, game.name, game.ruleset, game.status),
        " | ".join(seat.name for seat in game.seats.all()),
        " | ".join(map(str, result.get("scores", ()))),
        " | ".join(map(str, result.get("winners", ()))),
        *(game.turn, game.is_rated),
        *map(_minute, (game.created, game.started, game.updated)),
        " | ".join(
            f"{seat.number}: {sitters.in_words(seat)}"
            for seat in game.seats.all()
            if seat.former_sitters.all()
        ),
    ]


def _minute(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else ""


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(inert, row) for row in rows)
    return text.getvalue()


def inert(cell: object) -> str:
    """With an apostrophe wherever a spreadsheet could find the start of a formula."""
    text = str(cell)
    # Letter for letter, so that a full-width sign counts and every position stays the same.
    plain = "".join(unicodedata.normalize("NFKC", letter)[0] for letter in text)
    starts = {found.start() for found in FORMULA_START.finditer(plain)}
    return "".join(f"'{letter}" if at in starts else letter for at, letter in enumerate(text))
