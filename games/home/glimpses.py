"""Keeps the small board that a game's card shows. It holds only what lies open on the table."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import TypedDict, cast

from django.db import IntegrityError

from games.core import prepared, snapshots
from games.core.locking import writing
from games.core.log import Log
from games.core.models import Game
from games.engine.hexes import Hex
from games.engine.pieces import COLOUR_OF, owner
from games.engine.state import Table
from games.home.models import Glimpse


class Board(TypedDict):
    """Hexes are joined by spaces, and the lists are by seat."""

    tiles: dict[str, str]
    explorers: dict[str, str]
    ships: str
    colours: list[list[str]]
    saved: list[int]


def board_of(table: Table) -> Board:
    saved = Counter(owner(explorer, table.players) for explorer in table.safe)
    return {
        "tiles": _grouped((terrain, hex) for hex, terrain in table.tiles.items()),
        "explorers": _grouped((COLOUR_OF[one], hex) for one, hex in table.explorers.items()),
        "ships": " ".join(table.ships),
        "colours": [list(colours) for colours in table.colours],
        "saved": [saved[seat] for seat in table.seats],
    }


def keep_current(log: Log) -> None:
    """Only as the decision passes on, so most moves cost nothing."""
    was, now = log.before.state, log.now.state
    if log.is_new or (was.seat, was.turn) != (now.seat, now.turn) or log.now.course.is_over:
        glimpse = Glimpse(game_id=log.game.pk, board=board_of(now))
        if log.is_new:
            glimpse.save(force_insert=True)
        else:
            prepared.update(glimpse, ["board"])


def of(game: Game) -> Board | None:
    """A game that was imported, or begun by an earlier release, is replayed once for it."""
    if not game.started:
        return None
    if not hasattr(game, "glimpse"):
        board = board_of(snapshots.latest(game).state)
        with suppress(IntegrityError), writing():
            Glimpse.objects.create(game_id=game.pk, board=board)
        return board
    return cast(Board, game.glimpse.board)


def _grouped(pairs: Iterable[tuple[str, Hex]]) -> dict[str, str]:
    groups = defaultdict(list)
    for name, hex in pairs:
        groups[name].append(hex)
    return {name: " ".join(hexes) for name, hexes in groups.items()}
