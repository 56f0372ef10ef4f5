"""A list of games as CSV. It holds only what any list shows, and so no secret."""

from collections.abc import AsyncIterator
from datetime import datetime

from django.db.models import QuerySet
from django.http import StreamingHttpResponse

from games.core import spreadsheets
from games.core.models import Game
from games.desk import sitters

BATCH = 500
COLUMNS = [
    *("id", "name", "ruleset", "status", "players", "scores", "winners"),
    *("turn", "rated", "created", "started", "updated", "seat_history"),
]


def as_csv(games: QuerySet[Game]) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        _chunks(games.order_by("-created", "-id")),
        content_type=spreadsheets.CONTENT_TYPE,
        headers={"Content-Disposition": 'attachment; filename="games.csv"'},
    )


async def _chunks(games: QuerySet[Game]) -> AsyncIterator[str]:
    """Asynchronous, or Django would gather it all first. No cursor stays open between batches."""
    yield spreadsheets.BYTE_ORDER_MARK + spreadsheets.lines([COLUMNS])
    rest = games
    while batch := [game async for game in rest[:BATCH]]:
        yield spreadsheets.lines(map(_cells, batch))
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
